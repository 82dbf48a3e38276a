from itertools import groupby


def changes(word):
    return len(list(groupby(word, lambda letter: letter in "qwertasdfgzxcvb")))
