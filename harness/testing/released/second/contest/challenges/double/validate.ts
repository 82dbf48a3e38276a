export default (n: number) => (n > 0 ? undefined : "n is positive");
