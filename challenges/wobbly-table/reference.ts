const MAT_THICKNESS = 3;

export default function canStandFirm(a: number, b: number, c: number, d: number, mats: number): boolean {
  const gap = Math.abs(a + c - (b + d));
  return gap % MAT_THICKNESS === 0 && gap / MAT_THICKNESS <= mats;
}
