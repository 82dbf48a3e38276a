import sys

tape = sys.stdin.buffer.read().replace(b"\xff", b"").strip(b"\0")
sys.stdout.buffer.write(bytes(int(f"{byte:08b}"[::-1], 2) for byte in tape[::-1]) + b"\n")
