export default (n: number) => 3 * n;
