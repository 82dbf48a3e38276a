def restore(tape):
    return bytes(int(f"{byte:08b}"[::-1], 2) for byte in tape.strip(b"\0")[::-1] if byte < 255)
