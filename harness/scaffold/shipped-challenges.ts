import { readFileSync } from "node:fs";
import { join } from "node:path";
import { challengeIds } from "../challenge/challenge.ts";
import { hasTag, tagsAmong, wordsIn } from "../challenge/tags.ts";
import { InputError } from "../errors.ts";
import { ownPackageFolder } from "../files/package-folder.ts";
import { didYouMean } from "../text/suggest.ts";
import type { Files } from "./files.ts";
import { filesUnder } from "./own-package.ts";

/** These files are golf's own, so they need no checking. */
function tagsOf(id: string): { tags?: string[] } {
  return JSON.parse(readFileSync(join(ownPackageFolder(), "challenges", id, "challenge.json"), "utf8"));
}

/** The ids that `--with` names, among the challenges that come with golf. A word that is no id is a tag. */
export function shippedIds(wanted: readonly string[]): string[] {
  const known = challengeIds({ root: ownPackageFolder() });
  const shipped = known.map((id) => ({ id, tags: tagsOf(id).tags }));
  const tags = tagsAmong(shipped);
  const advice = `Use "all", or any of: ${known.join(", ")}. Or use a tag: ${tags.join(", ")}.`;
  const names = wordsIn(wanted);
  if (names.length === 0) throw new InputError(`--with needs the ids of challenges, or tags. ${advice}`);
  const idsFor = (name: string) => {
    if (name === "all") return known;
    if (known.includes(name)) return [name];
    const tagged = shipped.filter((each) => hasTag(each, name)).map(({ id }) => id);
    if (tagged.length > 0) return tagged;
    throw new InputError(
      `--with: golf has no challenge "${name}", and no such tag.${didYouMean(name, [...known, ...tags]) || ` ${advice}`}`,
    );
  };
  return [...new Set(names.flatMap(idsFor))];
}

/** One of those challenges with its pins, by path from a contest's root. */
export function shippedFiles(id: string): Files {
  const root = ownPackageFolder();
  const paths = ["challenges", "reference"].flatMap((parent) => filesUnder(root, `${parent}/${id}`));
  return Object.fromEntries(
    paths.map((path) => {
      const content = readFileSync(join(root, path));
      // Only types are imported from there, and the package exports the same ones.
      const isScript = path.endsWith(".ts");
      return [
        path,
        isScript ? content.toString().replaceAll('"../../harness/challenge/hooks.ts"', '"golf"') : content,
      ];
    }),
  );
}
