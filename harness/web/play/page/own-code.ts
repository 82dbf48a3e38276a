// A challenge's own code in a page: the files that the export carries, and tables in place of those that it leaves out.
import { type Case, inputText } from "../../../challenge/cases.ts";
import type { OwnCode } from "../../../challenge/own-code.ts";
import type { Rules } from "../../../challenge/rules.ts";
import { SandboxedFile } from "../../../challenge/sandboxed/file.ts";
import { partsIn } from "../../../challenge/sandboxed/parts.ts";
import { codeFile, converterOf, partsAmong } from "../../../challenge/typescript/calls.ts";
import { SolutionError } from "../../../errors.ts";
import type { Language } from "../../../languages/language.ts";
import { bytesOf } from "../../../model/bytes.ts";
import { ResidentCode } from "../../../runner/resident.ts";
import { lenientTextOf } from "../../../text/utf8.ts";
import type { Part, PlayCase, PlayData, PlayFile } from "../data.ts";
import typeScriptWorker from "../inside/typescript.ts?script";
import { codeWorker } from "./code-worker.ts";
import { PageHost } from "./host.ts";
import { pageLanguage } from "./languages.ts";
import type { Workers } from "./workers.ts";

async function typeScriptParts({ files }: PlayData, rules: Rules, workers: Workers): Promise<OwnCode> {
  const ask = codeWorker(workers, async () => ({ title: "the challenge's code", script: typeScriptWorker }));
  const fileOf = (stem: string) => {
    const file = files[stem as Part];
    if (!file || file.language) return undefined;
    const script = lenientTextOf(bytesOf(file.source));
    return codeFile(rules, file.name, async () => script, ask);
  };
  const formats = fileOf("formats");
  return { ...partsAmong(fileOf), converter: formats && (await converterOf(formats)) };
}

function partsInLanguages(data: PlayData, rules: Rules, workers: Workers, written: readonly Case[]): OwnCode {
  // It is given expected answers, so it has workers that no solution ever gets.
  const host = new PageHost(workers);
  const sandboxed = ({ name, language: id = "", source }: PlayFile) => {
    const language = pageLanguage(id) as Language;
    const read = async () => ({ language, flags: "", source: Buffer.from(bytesOf(source)) });
    return new SandboxedFile(rules, name, language, new ResidentCode(async () => host, read));
  };
  const files = Object.entries(data.files).flatMap(([part, file]) =>
    file.language ? [[part, sandboxed(file)]] : [],
  );
  const hasChecker = "check" in data.files || "check" in data.leftOut;
  return partsIn(Object.fromEntries(files), { written, hasChecker, lacksAnswers: data.lacksAnswers });
}

function partsFromTables({ leftOut, formats }: PlayData, rows: ReadonlyMap<string, PlayCase>): OwnCode {
  const rowOf = (item: Case) => rows.get(inputText(item));
  const convert = async (format: string, cases: readonly Case[]) =>
    cases.map((item) => {
      const converted = rowOf(item)?.formats?.[format];
      if (converted) return converted;
      throw new SolutionError(
        `Your input cannot be put in the format "${format}" here: the code that does that ${leftOut.formats}.`,
      );
    });
  const outcomes = async (cases: readonly Case[]) => cases.map((item) => rowOf(item)?.outcomes ?? null);
  return {
    converter: formats && { label: "the challenge's formats", ...formats, convert },
    outcomes: leftOut.outcomes ? { label: "the challenge's outcomes", outcomes } : undefined,
  };
}

/** `rows` are the exported cases, by `inputText`. */
export async function loadOwnCode(
  data: PlayData,
  rules: Rules,
  workers: Workers,
  { written, rows }: { written: readonly Case[]; rows: ReadonlyMap<string, PlayCase> },
): Promise<OwnCode> {
  const sources = [
    await typeScriptParts(data, rules, workers),
    partsInLanguages(data, rules, workers, written),
    partsFromTables(data, rows),
  ];
  return Object.fromEntries(sources.flatMap((code) => Object.entries(code).filter(([, part]) => part)));
}
