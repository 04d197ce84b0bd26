"""Independent random streams: drawing from one never advances another."""

import random


def create_random_stream(seed: int, purpose: str) -> random.Random:
    return random.Random(f"{seed}/{purpose}")
