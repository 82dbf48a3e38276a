// The console names golfers with this file too, so it uses nothing of Node's.

/** The names that golfers chose, by id in lower case. A golfer who chose none goes by their id. */
export type Names = Readonly<Record<string, string>>;

export function chosenName(names: Names, golfer: string): string | undefined {
  const key = golfer.toLowerCase();
  return Object.hasOwn(names, key) ? names[key] : undefined;
}

/** The id goes with the name, since commands and folders use that. */
export function fullName(names: Names, golfer: string): string {
  const name = chosenName(names, golfer);
  return name === undefined ? golfer : `${name} (${golfer})`;
}
