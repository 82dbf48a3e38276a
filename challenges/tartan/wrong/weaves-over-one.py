def weave(sett):
    threads = [[255 * (int(digit) >> bit & 1) for bit in (2, 1, 0)] for digit in (sett + sett[::-1]) * 2]
    places = range(len(threads))
    return [[threads[y if (x + y) % 2 else x] for x in places] for y in places]
