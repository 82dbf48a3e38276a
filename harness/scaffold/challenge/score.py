def score(source, language, size, results):
    """The number to rank by. size is the counted bytes, and results has [input, output] for each written case."""
    return len(set(source))
