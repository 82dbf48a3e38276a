const STEPS = { "<": [-1, 0], ">": [1, 0], "^": [0, -1], v: [0, 1] };

(rows) => {
  for (let round = 0; round < 36; round++)
    rows = rows.map((row, y) =>
      [...row].map((car, x) => (STEPS[car] && STEPS[rows[y + STEPS[car][1]]?.[x + STEPS[car][0]]] ? car : ".")),
    );
  return rows.flat().filter((car) => car !== ".").length;
};
