import type { Contest } from "../contest/contest.ts";
import { InputError } from "../errors.ts";
import { addChallenge } from "../scaffold/add-challenge.ts";
import { titleFrom } from "../scaffold/files.ts";
import { starterFiles } from "../scaffold/starter.ts";

export interface NewChallenge {
  id: string;
  /** From the contest's root. */
  files: string[];
}

/** Makes a challenge that already passes `verify`, for the organiser to edit. */
export async function newChallenge(
  contest: Contest,
  id: string,
  { title = titleFrom(id) }: { title?: string } = {},
): Promise<NewChallenge> {
  if (id && !title) throw new InputError("--title is empty. Give it some text, or leave it out.");
  return { id, files: await addChallenge(contest, id, starterFiles(title)) };
}
