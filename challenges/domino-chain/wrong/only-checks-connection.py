def forms_line(dominoes):
    reached = set(dominoes[0])
    for domino in dominoes * 7:
        if reached & set(domino):
            reached |= set(domino)
    return all(a in reached for a, _ in dominoes)
