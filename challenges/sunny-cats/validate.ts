export default function validate(floor: number[][]): string | undefined {
  const side = floor.length;
  if (side < 2 || side > 7 || floor.some((line) => line.length !== side))
    return "the floor must be a square of 2 to 7 rows";
  return floor.flat().every((sun) => sun >= 1 && sun <= 9) ? undefined : "a tile must have 1 to 9 sunbeams";
}
