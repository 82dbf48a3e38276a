def solve(data):
    """The readable solver. It gets bytes, and gives bytes or a list of ints."""
    return bytes(255 - byte for byte in data)
