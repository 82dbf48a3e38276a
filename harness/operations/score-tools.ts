import type { ContestState } from "../contest/state.ts";
import { languageOf } from "../contest/submissions/submission.ts";
import { MissingToolError } from "../errors.ts";
import { KNOWN_FACTS } from "../files/machine-facts.ts";
import type { Language } from "../languages/language.ts";
import { findToolchain } from "../languages/toolchains/toolchain.ts";
import type { Due } from "./score-round.ts";

/** Compares this machine's tools with the records', and finds which languages are missing here. */
export async function inspectTools({ challenges }: ContestState, due: readonly Due[]) {
  const recorded = new Map(due.map(({ stored }) => [languageOf(stored), new Set<string>()]));
  for (const { solution, record } of challenges.flatMap(({ submissions }) => submissions))
    recorded.set(
      solution.language,
      (recorded.get(solution.language) ?? new Set<string>()).add(record.toolchain),
    );
  const missing = new Map<Language, MissingToolError>();
  const notices = await Promise.all(
    [...recorded].map(async ([language, versions]) => {
      try {
        const { version } = await findToolchain(language, KNOWN_FACTS);
        versions.delete(version);
        // A pin says which versions are alike, and a change of pin has every record judged again.
        return versions.size && language.tool.pin === undefined
          ? [`${language.name} is ${version} here, but records were judged with ${[...versions].join(", ")}.`]
          : [];
      } catch (error) {
        if (!(error instanceof MissingToolError)) throw error;
        missing.set(language, error);
        return versions.size ? [`Keeping entries as last judged: ${error.message}`] : [];
      }
    }),
  );
  return { missing, notices: notices.flat() };
}
