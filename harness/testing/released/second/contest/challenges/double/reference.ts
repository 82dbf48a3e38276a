export default (n: number) => 2 * n;
