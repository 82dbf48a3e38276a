import type { Description } from "../challenge/describe.ts";
import { loadChallenge, requireAllowed } from "../contest/challenges.ts";
import type { Contest } from "../contest/contest.ts";
import { InputError } from "../errors.ts";
import { BUILT_IN, languageMeant, languageNamed } from "../languages/index.ts";
import { checkedHowTo } from "../present/checked-how-to.ts";
import type { HowTo } from "../present/how-to.ts";
import { visible } from "../text/visible.ts";
import type { HowToFile } from "../web/parts/how-to.ts";
import { PATHS } from "../web/paths.ts";
import { field } from "./failure-report.ts";
import type { Remote } from "./remote.ts";

export function howToIn(name: string, description: Description, contest: Contest): Promise<HowTo> {
  const challenge = loadChallenge(contest, description.id);
  const language = languageMeant(name, contest.languages, challenge.allowed);
  requireAllowed(challenge, language);
  return checkedHowTo(language, challenge, description);
}

/** Only the server has the challenge's rules, so it is asked for what its editor shows. */
export async function howToAt(name: string, { id }: Description, server: Remote): Promise<HowTo> {
  const language = languageNamed(name, BUILT_IN);
  // A name such as `c` means the first of its dialects that the challenge allows.
  const dialects = BUILT_IN.filter(({ extensions }) => extensions.includes(name.toLowerCase()));
  for (const each of new Set([language, ...dialects])) {
    const file = await server.siteFile<HowToFile>(PATHS.howTo(id, each.id)).catch((error) => {
      if (error instanceof InputError) return undefined;
      throw error;
    });
    if (file?.howTo) return file.howTo;
  }
  throw new InputError(`${id} does not allow ${language.name}. Its page lists the languages that it takes.`);
}

export function howToLines({ sentences, example, starter }: HowTo): string[] {
  const lines = (text: string) => visible(text).split("\n");
  const shown = example ? [`${example.lead}:`, ...lines(example.text).map((line) => `  ${line}`)] : [];
  return [
    ...field("how", [...sentences.flatMap(lines), ...shown]),
    ...field("starter", starter === undefined ? [] : lines(starter)),
  ];
}
