import type { Case } from "../../challenge/cases.ts";
import { kindOf } from "../../challenge/kinds/index.ts";
import type { Task } from "../../challenge/task.ts";
import type { Arguments } from "../../judge/arrangements.ts";
import { findLanguage, REFERENCE_LANGUAGE } from "../../languages/index.ts";
import { argumentsAsLists } from "../../model/as-lists.ts";
import { NOTATIONS } from "../../model/codec/arguments.ts";
import type { Convention } from "../../model/convention.ts";
import { PNG_URL } from "../../model/image/pixels.ts";
import { contains, type Type, typeText, type Value } from "../../model/type.ts";
import type { Solution } from "../../solution/solution.ts";
import { brief } from "./step.ts";

/** A solution that does none of a challenge's work. */
export interface LazyAnswer {
  /** It is the subject of a sentence. */
  name: string;
  solution: Solution;
  kind: Convention["kind"];
  /** What it gives for a case, unless that is not even of the result's type. */
  gives(item: Case): Value | undefined;
}

/** Text is read as text where it can be, since a program that needs a Buffer needs a process for each case. */
const echoOf = (isText: boolean) =>
  `process.stdout.write(process.argv.slice(2).join("\\n")||require("fs").readFileSync(0${isText ? ',"utf8"' : ""}))`;

/** JavaScript stands in for every language, since it is always here, and `io` is alike in all. */
function script(
  name: string,
  kind: LazyAnswer["kind"],
  source: string,
  gives: LazyAnswer["gives"],
): LazyAnswer {
  return {
    name,
    kind,
    gives,
    solution: { language: REFERENCE_LANGUAGE, flags: "", source: Buffer.from(source) },
  };
}

async function constants(task: Task, returns: Type): Promise<LazyAnswer[]> {
  const written = [...task.fixed, ...task.hidden].filter(({ error }) => !error);
  const [outcomes] = await task.outcomeLists(written.slice(0, 1));
  const value = outcomes
    ? outcomes.values[0]
    : written.find(({ expected }) => expected !== undefined)?.expected;
  if (value === undefined) return [];
  // An image is far shorter as its file than as rows.
  const constant =
    returns.kind === "image"
      ? { args: [String(value).slice(PNG_URL.length)], types: [{ kind: "bytes" as const }] }
      : { args: [value], types: [returns] };
  const { args, types } = argumentsAsLists<Arguments>(constant);
  const source = `_=>${NOTATIONS.javascript.arguments(args, types)}[0]`;
  return [
    script(
      returns.kind === "image" ? "a constant image" : `the constant ${brief(value)}`,
      "function",
      source,
      () => value,
    ),
  ];
}

export async function lazyAnswersTo(task: Task): Promise<LazyAnswer[]> {
  const { shape, workspace } = task.challenge;
  if (shape.kind !== "one") return [];
  const { params, returns } = shape;
  const empty = script("an empty program", "program", "", () => (returns.kind === "string" ? "" : undefined));
  // Where results must vary, every lazy answer fails as a constant does.
  if (task.has("outcomes")) return [...(await constants(task, returns)), empty];
  // With no input, a constant is what the challenge asks for.
  if (params.length === 0) return [empty];
  const argument = (at: number) => (item: Case) =>
    typeText(item.signature.params[at] as Type) === typeText(returns) ? item.input[at] : undefined;
  const echoed = params.length === 1 ? argument(0) : () => undefined;
  const isText = !params.some(({ type }) => contains(type, "bytes"));
  const echo = script("a program that echoes its input", "program", echoOf(isText), echoed);
  const sed = findLanguage("sed", workspace.languages);
  const names = params.map((_, at) => `a${at}`);
  const functions = [
    ...params.map(({ name }, at) =>
      script(`returning ${name} unchanged`, "function", `(${names})=>${names[at]}`, argument(at)),
    ),
    ...(await constants(task, returns)),
  ];
  return [
    ...(kindOf(task.challenge).takesOnlyPrograms ? [] : functions),
    empty,
    echo,
    ...(sed ? [{ ...echo, name: "an empty sed file", solution: { ...empty.solution, language: sed } }] : []),
  ];
}
