export const MAX_BRIDGES = 24;

function isBalanced(bank: string): boolean {
  return bank.includes("()") ? isBalanced(bank.replaceAll("()", "")) : bank === "";
}

export default function validate(north: string, south: string): string | undefined {
  if (north.length !== south.length) return "the banks must have the same length";
  if (north.length < 2 || north.length > MAX_BRIDGES) return `there must be 2 to ${MAX_BRIDGES} bridges`;
  return isBalanced(north) && isBalanced(south) ? undefined : "a bank is a balanced string of ( and )";
}
