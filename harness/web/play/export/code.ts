// Decides which of a challenge's code an export carries.
import { realpathSync } from "node:fs";
import { join } from "node:path";
import { type Challenge, hasFile } from "../../../challenge/challenge.ts";
import { preparedCode } from "../../../challenge/code.ts";
import { fileFor, isTypeScript, languageOfCode } from "../../../challenge/code-files.ts";
import { kindOf } from "../../../challenge/kinds/index.ts";
import { keepInside, loadEsbuild } from "../../../languages/drivers/javascript/esbuild.ts";
import type { Language } from "../../../languages/language.ts";
import { base64Of } from "../../../model/bytes.ts";
import { PARTS, type Part, type PlayData, type PlayFile } from "../data.ts";
import { runtimeOf } from "../runtimes.ts";

/** The file for a page, or why a page cannot have it. */
type Carried = PlayFile | string;

const SECRET = "is secret while the solutions are";
const HAS_HIDDEN = "holds hidden cases";

/** For a path within the challenge's folder. */
const isHidden = (path: string) => /^hidden(\.json$|[\\/])/i.test(path);

function nameOf(challenge: Challenge, part: Part): string | undefined {
  if (part === "formats" || part === "picture")
    return hasFile(challenge, `${part}.ts`) ? `${part}.ts` : undefined;
  const { needsCases, usesOutcomes } = kindOf(challenge);
  // Such a reference only sets par.
  return part === "reference" && (!needsCases || usesOutcomes) ? undefined : fileFor(challenge, part);
}

async function typeScriptFile(challenge: Challenge, name: string): Promise<Carried> {
  const folder = realpathSync(challenge.folder);
  const built = await (await loadEsbuild())
    .build({
      entryPoints: [join(folder, name)],
      absWorkingDir: folder,
      bundle: true,
      format: "cjs",
      target: "es2022",
      banner: { js: '"use strict";' },
      write: false,
      metafile: true,
      logLevel: "silent",
      tsconfigRaw: {},
      plugins: [keepInside(folder, () => false)],
    })
    .catch(() => undefined);
  const script = built?.outputFiles[0];
  if (!script) return "needs Node, which a browser lacks";
  return Object.keys(built.metafile.inputs).some(isHidden)
    ? HAS_HIDDEN
    : { name, source: base64Of(script.contents) };
}

async function fileInLanguage(challenge: Challenge, name: string): Promise<Carried> {
  const language = languageOfCode(challenge, name);
  if (!runtimeOf(language)) return `is in ${language.name}, which this page cannot run`;
  const { solution, sources = {} } = await preparedCode(challenge, name);
  if (Object.keys(sources).some(isHidden)) return HAS_HIDDEN;
  return { name, language: language.id, source: base64Of(solution.source) };
}

/** Any of its files could give a solution away, so while those are secret an export has none. */
export async function codeFor(
  challenge: Challenge,
  isSecret: boolean,
): Promise<Pick<PlayData, "files" | "leftOut">> {
  const code: Pick<PlayData, "files" | "leftOut"> = { files: {}, leftOut: {} };
  for (const part of PARTS) {
    const name = nameOf(challenge, part);
    if (name === undefined) continue;
    const read = isTypeScript(name) ? typeScriptFile : fileInLanguage;
    const carried = isSecret ? SECRET : await read(challenge, name);
    if (typeof carried === "string") code.leftOut[part] = carried;
    else code.files[part] = carried;
  }
  return code;
}

/** Those that its code may need in a page: the ones that it is written in, and any that a variant may name. */
export function languagesOfCode(challenge: Challenge): readonly Language[] {
  if (fileFor(challenge, "variants")) return challenge.workspace.languages;
  return PARTS.flatMap((part) => nameOf(challenge, part) ?? []).map((name) =>
    languageOfCode(challenge, name),
  );
}
