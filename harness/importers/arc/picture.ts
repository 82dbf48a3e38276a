type Grid = number[][];

const COLORS = {
  black: "#111111",
  blue: "#1f6fd0",
  red: "#e5392f",
  green: "#2fb344",
  yellow: "#f5d312",
  grey: "#9a9a9a",
  magenta: "#dd2bb0",
  orange: "#f58220",
  "light blue": "#86d3f2",
  maroon: "#86182c",
};

const legend = Object.fromEntries(
  Object.entries(COLORS).map(([label, color], digit) => [digit, { label, color }]),
);

// A golfer's wrong grid may hold any numbers.
const rowsOf = (grid: Grid) => grid.map((row) => row.map((cell) => (cell in legend ? cell : "?")).join(""));

export default function draw([input]: [Grid], output: Grid) {
  return [
    { caption: "Input", rows: rowsOf(input), legend },
    { caption: "Output", rows: rowsOf(output), legend },
  ];
}
