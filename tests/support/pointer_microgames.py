"""Helpers for microgames whose only inputs are the pointer and the button."""

from orbkeeper.modes.trials.metadata import get_microgame_metadata
from orbkeeper.modes.trials.simulation.microgame import MicrogameInput, Setup, create_microgame


def start_microgame(name, seed=0, **numbers):
    usual = {key: knob.defaults[1] for key, knob in get_microgame_metadata()[name].parameters.items()}
    return create_microgame(Setup(name, 2, usual | numbers, 120, seed))


def step_until(game, predicate):
    while not game.outcome and not predicate():
        game.step(MicrogameInput())


def click(game, x=320, y=180):
    game.step(MicrogameInput(x, y, held=True))
    game.step(MicrogameInput(x, y))
