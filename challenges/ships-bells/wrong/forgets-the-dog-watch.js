for (let half = 0; half < 48; half++) {
  const time = `${String(half >> 1).padStart(2, "0")}:${(half % 2) * 3}0`;
  console.log(time, "".padEnd(5 * (half % 8 || 8) - 1, "ding-ding "));
}
