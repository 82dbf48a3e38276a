import { golferKey } from "../contest/golfer.ts";
import type { Roster } from "../contest/people/roster.ts";
import type { Remote } from "./remote.ts";

/** Of the golfers on a server's public boards. */
export async function profilesOn(remote: Remote): Promise<Roster["profiles"]> {
  return new Map((await remote.golfers()).map(({ golfer, ...profile }) => [golferKey(golfer), profile]));
}
