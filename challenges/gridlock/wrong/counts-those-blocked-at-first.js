const STEPS = { "<": [-1, 0], ">": [1, 0], "^": [0, -1], v: [0, 1] };

(rows) =>
  rows.flatMap((row, y) =>
    [...row].filter((car, x) => {
      const step = STEPS[car];
      return step && [1, 2, 3, 4, 5].some((far) => STEPS[rows[y + far * step[1]]?.[x + far * step[0]]]);
    }),
  ).length;
