// An answer that does not run may have been written for a newer version of its language than the one that is here.

import type { Host } from "../session/session.ts";
import { type Solution, sourceText } from "../solution/solution.ts";
import type { Judgement } from "./judge.ts";

const byVersion = (a: string, b: string) => a.localeCompare(b, "en", { numeric: true });

/** Advice that names the version that is needed, the one that is here, and the pin. It quotes nothing that a run printed. */
export async function newerVersionHint(
  host: Host,
  { language, source }: Solution,
  { verdict, failure }: Judgement,
): Promise<string | undefined> {
  const { id, name, like, features = [], tool } = language;
  // A dialect has version numbers of its own.
  if (like !== undefined || (verdict !== "error" && verdict !== "compile-error")) return undefined;
  const [text, error] = [sourceText(source), `${failure?.message}\n${failure?.stderr ?? ""}`];
  const used = features.filter(
    ({ has = "", says = "" }) => new RegExp(says).test(error) && new RegExp(has, "m").test(text),
  );
  const [newest] = used.sort((a, b) => byVersion(b.since, a.since));
  if (!newest) return undefined;
  const here = await host.versionOf(language);
  if (!/^\d/.test(here) || byVersion(here, newest.since) >= 0) return undefined;
  const called = name.replace(/ \d+$/, "");
  const pinned = tool.pin === undefined ? "" : `, since the contest pins ${tool.pin}`;
  return (
    `It seems to need ${called} ${newest.since} or later, for ${newest.what}. The version here is ${here}${pinned}. ` +
    `An organiser can put "toolchains": {"${id}": "${newest.since}"} in contest.json, and run golf install ${id}.`
  );
}
