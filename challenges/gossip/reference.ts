export type Call = [caller: number, called: number];

export default function fullyInformed(n: number, calls: Call[]): number {
  const secretsKnown = Array.from({ length: n }, (_, neighbour) => new Set([neighbour]));
  for (const call of calls) {
    const shared = new Set(call.flatMap((neighbour) => [...(secretsKnown[neighbour] ?? [])]));
    for (const neighbour of call) secretsKnown[neighbour] = shared;
  }
  return secretsKnown.filter((secrets) => secrets.size === n).length;
}
