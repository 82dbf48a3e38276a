export default function validate(x: number, y: number): string | undefined {
  return [x, y].every((place) => place >= 0 && place <= 128) ? undefined : "x and y must be from 0 to 128";
}
