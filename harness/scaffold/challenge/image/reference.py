SQUARE = 4
DARK, LIGHT = [0, 0, 0], [255, 255, 255]


def solve(n):
    """The readable solver. It gives rows of [r, g, b], and could as well give a PNG, a PPM or an SVG."""
    places = range(n * SQUARE)
    return [[LIGHT if (x // SQUARE + y // SQUARE) % 2 else DARK for x in places] for y in places]
