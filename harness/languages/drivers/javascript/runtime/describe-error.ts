export function describeError(error: unknown): string {
  try {
    const line = /\bsolution\.js:(\d+)/.exec(String(Object(error).stack))?.[1];
    return String(error).slice(0, 1900) + (line ? ` (line ${line})` : "");
  } catch {
    return "an exception that cannot be shown";
  }
}
