function climb(n) {
  const before = n && climb(n - 1);
  return n && [...String(before).slice(-3)].reduce((total, digit) => total + Number("6255456376"[digit]), before);
}
