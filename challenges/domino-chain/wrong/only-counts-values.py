def forms_line(dominoes):
    values = [value for domino in dominoes for value in domino]
    return sum(values.count(value) % 2 for value in range(7)) <= 2
