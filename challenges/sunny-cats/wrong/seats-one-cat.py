def seat(floor):
    side = range(len(floor))
    return [max(((row, column) for row in side for column in side), key=lambda tile: floor[tile[0]][tile[1]])]
