function climb(n) {
  const before = n && climb(n - 1);
  return n && [...String(before)].reduce((total, digit) => total + Number("6255456476"[digit]), before);
}
