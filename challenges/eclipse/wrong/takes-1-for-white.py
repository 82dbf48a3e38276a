def draw(x, y):
    places = [complex(column, row) for row in range(128) for column in range(128)]
    return "P1 128 128 " + "".join(str(int(abs(p - 64 - 64j) < 40 and abs(p - complex(x, y)) > 36)) for p in places)
