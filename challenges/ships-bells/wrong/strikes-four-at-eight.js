for (let half = 0; half < 48; half++) {
  const time = `${String(half >> 1).padStart(2, "0")}:${(half % 2) * 3}0`;
  const strikes = half > 36 && half <= 40 ? half - 36 : half % 8 || 8;
  console.log(time, "".padEnd(5 * strikes - 1, "ding-ding "));
}
