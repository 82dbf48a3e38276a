def weave(sett):
    threads = [[255 * (int(digit) >> bit & 1) for bit in (2, 1, 0)] for digit in sett * 4]
    places = range(len(threads))
    return [[threads[x if (x + y) % 4 < 2 else y] for x in places] for y in places]
