import random

MOST_BYTES = 64


def generate(seed, size):
    """The arguments of one random case. `size` grows from 0 to 1 over the run."""
    rng = random.Random(seed)  # Draw only from this, so that every failure can be replayed.
    return [bytes(rng.randrange(256) for _ in range(1 + int(size * (MOST_BYTES - 1))))]
