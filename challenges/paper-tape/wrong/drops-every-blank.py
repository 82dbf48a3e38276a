def restore(tape):
    return bytes(int(f"{byte:08b}"[::-1], 2) for byte in tape[::-1] if 0 < byte < 255)
