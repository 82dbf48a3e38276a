(a, b, c, d, mats) => (a + c - b - d) % 3 === 0 && a + c - b - d <= 3 * mats;
