def smallest_area(floor):
    rows = floor.split("\n")
    width = max(map(len, rows))
    tiles = [(x, y, tile) for y, row in enumerate(rows) for x, tile in enumerate(row) if tile != " "]

    def fits(w, h):
        at = {(x, y): tile for x, y, tile in tiles}
        return all(at.get((x + w, y), tile) == tile == at.get((x, y + h), tile) for x, y, tile in tiles)

    sizes = [(w, h) for w in range(1, width + 1) for h in range(1, len(rows) + 1)]
    return min(w * h for w, h in sizes if fits(w, h))
