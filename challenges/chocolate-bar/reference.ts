/** A way to break is a choice of grooves, so all are equally likely if each groove snaps on the toss of a coin. */
export default function drop(squares: number): number[] {
  const pieces: number[] = [];
  let length = 1;
  for (let groove = 1; groove < squares; groove++) {
    if (Math.random() < 0.5) {
      pieces.push(length);
      length = 0;
    }
    length++;
  }
  return [...pieces, length];
}
