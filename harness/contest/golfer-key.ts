/** Names that differ only in case are one golfer. */
export const golferKey = (name: string) => name.toLowerCase();
