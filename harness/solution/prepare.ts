import { SolutionError, SourceSyntaxError } from "../errors.ts";
import { readBounded } from "../files/read.ts";
import { extensionOf } from "../languages/index.ts";
import type { Language } from "../languages/language.ts";
import { MAX_SOURCE_BYTES } from "../model/limits.ts";
import { bundleAlone } from "./lone-source.ts";
import { type Prepared, type PrepareOptions, prepareScript } from "./script.ts";
import { sourceText } from "./solution.ts";
import { tidy } from "./tidy.ts";

export { isWithin, type Prepared, type PrepareOptions, requireWithin, tidyNotice } from "./script.ts";

export function readSource(file: string): Buffer {
  return file === "-" ? readBounded(0, MAX_SOURCE_BYTES, "stdin") : readBounded(file, MAX_SOURCE_BYTES);
}

/** `file` names the source in messages, and is where a module's imports are looked for. */
export async function prepare(
  file: string,
  original: Buffer,
  language: Language,
  options: PrepareOptions,
): Promise<Prepared> {
  const { minify, alone } = options;
  const asScript = prepareScript(file, original, language, options);
  const { source, flags } = asScript.solution;
  const { bundler } = language;
  if (minify && !bundler)
    throw new SolutionError(`${file}: ${language.name} has no minifier. Leave out --minify.`);
  if (bundler && (minify || (await bundler.isModule(extensionOf(file), sourceText(source))))) {
    const { script, sources } = await (alone
      ? bundleAlone(bundler, file, source)
      : bundler.bundle(file, source));
    const notice = `${file}: bundled and minified; that script is what counts.`;
    return { solution: { language, flags, source: script }, sources, notice };
  }
  return asScript;
}

/** As `prepare`, but a module that does not parse is kept for a verdict, as a script would be. */
export function prepareToJudge(file: string, source: Buffer, language: Language, options: PrepareOptions) {
  return prepare(file, source, language, options).catch((error): Prepared => {
    if (!(error instanceof SourceSyntaxError)) throw error;
    // A record holds a module's script as text.
    const text = Buffer.from(tidy(source).source).toString();
    const solution = { language, flags: options.flags ?? "", source: Buffer.from(text) };
    return { solution, sources: error.sources, syntaxError: error.message };
  });
}
