import type { KindName } from "../challenge/kinds/index.ts";
import type { Contest } from "../contest/contest.ts";
import { InputError } from "../errors.ts";
import { languageNamed } from "../languages/index.ts";
import { addChallenge } from "../scaffold/add-challenge.ts";
import { type BinaryResult, binaryStarterFiles } from "../scaffold/binary-starters.ts";
import { titleFrom } from "../scaffold/files.ts";
import { writeSchemas } from "../scaffold/schemas.ts";
import { starterFiles } from "../scaffold/starter.ts";
import { type StarterHook, withHook } from "../scaffold/starter-hooks.ts";

export interface NewOptions {
  title?: string;
  /** The language of its reference and generator; TypeScript by default. */
  lang?: string;
  kind?: KindName;
  /** Makes a challenge whose result is of this type. */
  returns?: BinaryResult;
  /** Adds a sample of this hook. */
  hook?: StarterHook;
}

export interface NewChallenge {
  id: string;
  /** From the contest's root. */
  files: string[];
}

/** Makes a challenge that already passes `verify`, for the organiser to edit. */
export async function newChallenge(
  contest: Contest,
  id: string,
  { title = titleFrom(id), lang, returns, kind, hook }: NewOptions = {},
): Promise<NewChallenge> {
  if (id && !title) throw new InputError("--title is empty. Give it some text, or leave it out.");
  if (returns && kind)
    throw new InputError("There is no skeleton with both --returns and --kind. Leave one out.");
  const language = lang === undefined ? undefined : languageNamed(lang, contest.languages);
  const starter = returns
    ? binaryStarterFiles(title, returns, language)
    : starterFiles(title, { language, kind });
  const files = await addChallenge(contest, id, hook ? withHook(starter, hook, language) : starter);
  await writeSchemas(contest.root);
  return { id, files };
}
