const STEPS = { "<": [-1, 0], ">": [1, 0], "^": [0, -1], v: [0, 1] };

(rows) => {
  const isBlocked = (step, x, y) =>
    step && [1, 2, 3, 4, 5].some((far) => STEPS[rows[y + far * step[1]]?.[x + far * step[0]]]);
  for (let round = 0; round < 20; round++)
    rows = rows.map((row, y) => [...row].map((car, x) => (isBlocked(STEPS[car], x, y) ? car : ".")));
  return rows.flat().filter((car) => car !== ".").length;
};
