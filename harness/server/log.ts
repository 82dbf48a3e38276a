/** One line for the organiser. */
export type Log = (line: string) => void;

const QUIET_MS = 60_000;

/** A fault that lasts is met by every request and every retry. */
export function withoutRepeats(log: Log): Log {
  const recent = new Set<string>();
  return (line) => {
    if (recent.has(line)) return;
    recent.add(line);
    setTimeout(() => recent.delete(line), QUIET_MS).unref();
    log(line);
  };
}
