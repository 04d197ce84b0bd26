"""A limit on computation. It counts steps, not seconds, so that the result is the same on every machine."""


class BudgetExceededError(Exception):
    pass


class Budget:
    def __init__(self, steps: int) -> None:
        self.remaining_steps = steps

    def spend(self, steps: int) -> None:
        if steps > self.remaining_steps:
            self.remaining_steps = 0
            raise BudgetExceededError
        self.remaining_steps -= steps
