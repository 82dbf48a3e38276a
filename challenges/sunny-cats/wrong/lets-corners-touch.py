def seat(floor):
    side = range(len(floor))
    return [(row, column) for row in side for column in side if (row + column) % 2 == 0]
