import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parScript } from "../challenge/code.ts";
import { entriesOf } from "../files/read.ts";
import type { ChallengeView } from "./view.ts";

export interface ReferenceFile {
  name: string;
  isPar: boolean;
  read(): Promise<Buffer>;
}

const MAIN = "reference.ts";

/** The readable solvers and par.js; none while the challenge is secret. */
export function referencesOf({ challenge, secret, board }: ChallengeView): ReferenceFile[] {
  if (secret) return [];
  const readable = entriesOf(challenge.folder)
    .filter((entry) => entry.isFile() && /^reference\.\w+$/.test(entry.name))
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
  return board.par === null ? readable : [...readable, par];
}
