// What a golfer's name may be. The pages ask too, so this uses nothing of Node's.

/** A name is a folder on every system, and part of a URL. */
export function isGolferName(name: string): boolean {
  return /^[a-z\d][\w-]{0,38}$/i.test(name) && !/^(con|prn|aux|nul|com\d|lpt\d)$/i.test(name);
}

/** Names that differ only in case are one golfer. */
export const golferKey = (name: string) => name.toLowerCase();
