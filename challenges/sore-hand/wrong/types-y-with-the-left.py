def changes(word):
    hands = [letter in "qwertyasdfgzxcvb" for letter in word]
    return sum(a != b for a, b in zip(hands, hands[1:]))
