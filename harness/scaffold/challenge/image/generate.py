import random

MOST_SQUARES = 12


def generate(seed, size):
    """The arguments of one random case. `size` grows from 0 to 1 over the run."""
    rng = random.Random(seed)  # Draw only from this, so that every failure can be replayed.
    return [rng.randint(1, 2 + int(size * (MOST_SQUARES - 2)))]
