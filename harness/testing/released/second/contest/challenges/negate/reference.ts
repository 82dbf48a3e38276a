export default (n: number) => -1 * n;
