/** The readable solver. It supplies the expected answers, and its minified size is par. */
export default function digitSum(n: number): number {
  let sum = 0;
  for (const digit of String(n)) sum += Number(digit);
  return sum;
}
