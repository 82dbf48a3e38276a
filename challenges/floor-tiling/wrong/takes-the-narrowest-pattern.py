def smallest_area(floor):
    rows = floor.split("\n")
    width = max(map(len, rows))
    tiles = [(x, y, tile) for y, row in enumerate(rows) for x, tile in enumerate(row) if tile != " "]

    def fits(w, h):
        pattern = {}
        return all(pattern.setdefault((x % w, y % h), tile) == tile for x, y, tile in tiles)

    sizes = [(w, h) for w in range(1, width + 1) for h in range(1, len(rows) + 1)]
    return next(w * h for w, h in sizes if fits(w, h))
