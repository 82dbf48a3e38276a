(a, b, c, d, mats) => Math.abs(a + c - b - d) <= 3 * mats;
