const HALF_HOURS_IN_A_WATCH = 8;
const DOG_WATCH: Record<string, number> = { "18:30": 1, "19:00": 2, "19:30": 3 };

function lineAt(halfHours: number): string {
  const hour = String(Math.floor(halfHours / 2)).padStart(2, "0");
  const time = `${hour}:${halfHours % 2 === 0 ? "00" : "30"}`;
  const strikes = DOG_WATCH[time] ?? (halfHours % HALF_HOURS_IN_A_WATCH || HALF_HOURS_IN_A_WATCH);
  return time + " ding-ding".repeat(Math.floor(strikes / 2)) + " ding".repeat(strikes % 2);
}

export default function shipsBells(): string {
  return Array.from({ length: 48 }, (_, halfHours) => lineAt(halfHours)).join("\n");
}
