import type { Challenge } from "../challenge/challenge.ts";
import type { Description } from "../challenge/describe.ts";
import { objectionToSource } from "../challenge/source-rules.ts";
import { isForeseen } from "../errors.ts";
import type { Language } from "../languages/language.ts";
import { utf8 } from "../text/utf8.ts";
import { type HowTo, howToAnswer } from "./how-to.ts";

/** Asking runs the challenge's checker. A description lasts until the challenge changes, and so do these. */
const known = new WeakMap<Description, Map<string, Promise<string | undefined>>>();

function objectionTo(starter: string, language: Language, challenge: Challenge, description: Description) {
  const [objections, key] = [known.get(description) ?? new Map(), `${language.id} ${starter}`];
  const objection: Promise<string | undefined> =
    objections.get(key) ??
    objectionToSource(challenge, { language, source: utf8(starter), flags: "" }).catch((error) => {
      if (!isForeseen(error)) throw error;
      // A checker that cannot run is the organiser's to mend, and judging reports it.
      objections.delete(key);
      return undefined;
    });
  known.set(description, objections.set(key, objection));
  return objection;
}

/** How to answer, with the first starter that keeps the challenge's rules on a source. If none does, it has none. */
export async function checkedHowTo(
  language: Language,
  challenge: Challenge,
  description: Description,
): Promise<HowTo> {
  const objectionOf = ({ starter }: HowTo) =>
    starter === undefined ? undefined : objectionTo(starter, language, challenge, description);
  const usual = howToAnswer(language, challenge.shape, description);
  const objection = await objectionOf(usual);
  if (objection === undefined) return usual;
  const textless = howToAnswer(language, challenge.shape, description, true);
  if ((await objectionOf(textless)) === undefined) return textless;
  const why = `There is no starter, since the usual one breaks a rule: ${objection.replace(/\.$/, "")}.`;
  return { ...usual, sentences: [...usual.sentences, why], starter: undefined };
}
