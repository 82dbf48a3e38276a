for (let half = 0; half < 48; half++) {
  const strikes = half > 36 && half < 40 ? half - 36 : half % 8 || 8;
  console.log(`${half >> 1}:${(half % 2) * 3}0`, "".padEnd(5 * strikes - 1, "ding-ding "));
}
