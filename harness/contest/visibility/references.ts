import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Challenge } from "../../challenge/challenge.ts";
import { hasFile } from "../../challenge/challenge.ts";
import { parScript } from "../../challenge/code.ts";
import { fileFor, isReference, languageOfCode } from "../../challenge/code-files.ts";
import { entriesOf } from "../../files/read.ts";
import type { Language } from "../../languages/language.ts";

export interface ReferenceFile {
  name: string;
  isPar: boolean;
  read(): Promise<Buffer>;
}

const MAIN = "reference.ts";

/** The language in which par is counted, if there is a reference. */
export function parLanguageOf(challenge: Challenge): Language | undefined {
  const file = fileFor(challenge, "reference");
  return file === undefined ? undefined : languageOfCode(challenge, file);
}

/** The readable solvers and par.js. */
export function referencesOf(challenge: Challenge): ReferenceFile[] {
  const readable = entriesOf(challenge.folder)
    .filter((entry) => entry.isFile() && isReference(challenge, entry.name))
    .sort((a, b) => Number(b.name === MAIN) - Number(a.name === MAIN))
    .map(({ name }) => ({
      name,
      isPar: false,
      read: async () => readFileSync(join(challenge.folder, name)),
    }));
  const par = {
    name: "par.js",
    isPar: true,
    read: async () => (await parScript(challenge)) ?? Buffer.alloc(0),
  };
  return hasFile(challenge, MAIN) ? [...readable, par] : readable;
}
