import { join } from "node:path";
import { InputError } from "../../errors.ts";
import { extensionOf } from "../../languages/index.ts";
import type { Language } from "../../languages/language.ts";
import { Box } from "../../sandbox/box.ts";
import { type Prepared, type PrepareOptions, prepare, prepareToJudge } from "../../solution/prepare.ts";
import { sourceText } from "../../solution/solution.ts";
import { tidy } from "../../solution/tidy.ts";

/** Prepares a source that came with no other file. The bundler sees an empty folder, which no message names. */
export async function prepareAlone(
  name: string,
  source: Buffer,
  language: Language,
  options: PrepareOptions,
): Promise<Prepared> {
  const { bundler } = language;
  const tidied = options.exact ? source : Buffer.from(tidy(source).source);
  const isBundled =
    bundler && (options.minify || (await bundler.isModule(extensionOf(name), sourceText(tidied))));
  if (!isBundled) return prepare(name, source, language, options);

  const box = new Box();
  const unplaced = (text: string) => text.replaceAll(`${box.files}/`, "").replaceAll(box.files, ".");
  try {
    const prepared = await prepareToJudge(join(box.files, name), source, language, options);
    const { notice, syntaxError } = prepared;
    return {
      ...prepared,
      notice: notice && unplaced(notice),
      syntaxError: syntaxError && unplaced(syntaxError),
    };
  } catch (error) {
    if (error instanceof InputError) error.message = unplaced(error.message);
    throw error;
  } finally {
    box.remove();
  }
}
