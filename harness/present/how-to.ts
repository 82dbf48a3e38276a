import { CallShapes } from "../challenge/calls.ts";
import type { Description } from "../challenge/describe.ts";
import type { NamedFunction, Shape } from "../challenge/shape.ts";
import { ANY_FLAG } from "../languages/flags.ts";
import type { Language } from "../languages/language.ts";
import { treeSource, whyOnlyPrograms } from "../languages/plans.ts";
import { skeletonOf } from "../languages/starters/index.ts";
import type { FunctionSkeleton, ProgramSkeleton, Skeleton } from "../languages/starters/skeleton.ts";
import { type Declared, functionStarter, programStarter } from "../languages/starters/starter.ts";
import { argumentsAsLists, typeAsLists } from "../model/as-lists.ts";
import { bytesOf } from "../model/bytes.ts";
import { joinedInput, programInput, rawPlaceIn } from "../model/codec/program-input.ts";
import type { Io } from "../model/io.ts";
import type { CallTree } from "../model/signature.ts";
import { isScalar, type Type, type Value, withoutNull } from "../model/type.ts";
import { clip } from "../text/phrases.ts";
import { shellLine } from "../text/shell.ts";
import { fromLatin1, hexOf } from "../text/utf8.ts";
import { binaryRules, givesRaw } from "./binary-rules.ts";
import { rulesInWords } from "./rules-wording.ts";
import { bytesInLine } from "./shown-values.ts";

/** How to answer one challenge in one language. */
export interface HowTo {
  sentences: string[];
  /** The first example, as the starter gets it. */
  example?: { lead: string; text: string };
  /** It runs, and gives a placeholder. */
  starter?: string;
}

const MAX_EXAMPLE = 400;
const ENTRY = "f";

const RETURNED: Record<Io, string> = {
  strict: "The result must have exactly the declared type.",
  standard: "The result is read as the declared type.",
  flexible: "The result is read freely as the declared type.",
};

const PRINTED: Record<Io, string> = {
  strict: "Print lists and maps as JSON, and no spare whitespace but one final newline.",
  standard: "Whitespace at the ends of lines is ignored.",
  flexible: "Whitespace at the ends of lines is ignored, and so is one leading newline.",
};

/** The opaque type is the golfer's to choose, so a starter has the simplest. */
const concrete = (type: Type | "opaque"): Type => (type === "opaque" ? { kind: "int" } : type);

const declaredOf = ({ name, params, returns }: NamedFunction): Declared => ({
  name,
  params: params.map((param) => ({ name: param.name, type: concrete(param.type) })),
  returns: concrete(returns),
});

const typesOf = ({ params }: Declared) => params.map(({ type }) => type);

function flagsSentence({ freeFlags }: Language): string {
  if (freeFlags.includes(ANY_FLAG)) return "All flags are free.";
  return freeFlags.length > 0
    ? `These flags are free: ${freeFlags.join(" ")}. Others count as bytes.`
    : "Any flags count as bytes.";
}

function callText(skeleton: FunctionSkeleton, tree: CallTree, values: Value[], types: Type[]): string {
  const { call = (name, args) => `${name}(${args.join(", ")})` } = skeleton;
  const plain = argumentsAsLists({ args: values, types });
  const argument = (index: number) => {
    if (types[index]?.kind === "bytes" && skeleton.bytes)
      return skeleton.bytes(hexOf(bytesOf(values[index] as string)));
    const [value, type] = [plain.args[index] as Value, plain.types[index] as Type];
    return skeleton.argumentsOf?.(value, type).join(", ") ?? skeleton.literal(value, type);
  };
  return treeSource(tree, argument, call);
}

const calledAs = (text: string) => ({ lead: "The first example calls it as", text });

function kindSentences({ kind }: Description): string[] {
  if (kind === "sequence")
    return [
      "The starter gives term n, counted from 0. From 1, a list of the first terms or all of them work too.",
    ];
  return kind === "quine" ? ["It must print its own source exactly, without reading its file."] : [];
}

function asFunction(skeleton: FunctionSkeleton, declared: Declared, description: Description): HowTo {
  const { io, examples } = description;
  const input = examples[0]?.input;
  const names = declared.params.map(({ name }) => name).join(", ");
  const order = io === "flexible" && declared.params.length > 1 ? ", in this order or any other," : "";
  const tree: CallTree = [ENTRY, ...declared.params.keys()];
  return {
    sentences: [
      `Write a function of any name that takes ${names || "nothing"}${order} and returns or prints the answer.`,
      RETURNED[io],
      ...(skeleton.note ? [skeleton.note] : []),
      "A whole program that reads stdin or its arguments works too.",
    ],
    example: input && calledAs(callText(skeleton, tree, input, typesOf(declared))),
    starter: functionStarter(skeleton, [declared]),
  };
}

function asFunctions(
  skeleton: FunctionSkeleton,
  { functions, opaque }: Shape & { kind: "several" },
  { io, examples }: Description,
): HowTo {
  const call = examples[0] && new CallShapes(functions).parse(String(examples[0].input[0]));
  return {
    sentences: [
      `Define ${functions.map(({ name }) => name).join(", ")} under these names. Each returns its result.`,
      ...(functions.some(({ returns }) => returns === "opaque")
        ? [`How to hold a ${opaque} is your choice: the starter uses a number.`]
        : []),
      RETURNED[io],
      ...(skeleton.note ? [skeleton.note] : []),
    ],
    example: call && {
      lead: "The first example is",
      text: callText(skeleton, call.signature.tree as CallTree, call.input, call.signature.params),
    },
    starter: functionStarter(skeleton, functions.map(declaredOf)),
  };
}

function programSentences(
  { input }: ProgramSkeleton,
  declared: Declared,
  { kind, io }: Description,
): string[] {
  const names = declared.params.map(({ name }) => name).join(", ");
  if (!names) return ["Write a program that prints the answer. There is no input."];
  if (rawPlaceIn(typesOf(declared)) >= 0)
    return [`Write a program that gets ${names}, and prints the answer.`];
  const [place, others] =
    input === "argv"
      ? ["a command-line argument", "Reading stdin works too."]
      : ["a line of stdin", "All on one line, or as one JSON list, works too."];
  const isSeveral = declared.params.length > 1;
  if (kind === "batch")
    return [
      `Write a program that gets many cases in one run, each as ${place}${isSeveral ? ` that holds ${names} with spaces between` : ""}, and prints their answers in order.`,
    ];
  return [
    `Write a program that gets ${names}${isSeveral ? ", each" : ""} as ${place}, and prints the answer.`,
    ...(input === "argv" || isSeveral ? [others] : []),
    ...(io === "flexible" && isSeveral ? ["They may come in any order."] : []),
  ];
}

/** Only what these parameters call for. */
function formSentences({ input }: ProgramSkeleton, types: Type[], syntax: Language["numbers"]): string[] {
  if (syntax?.evaluatesArguments) return types.length > 0 ? ["Each value is a Python literal."] : [];
  if (input === "stdin-literals") return types.length > 0 ? ["Each value is JSON."] : [];
  const has = (test: (type: Type) => boolean) =>
    types.some((type) => type.kind !== "bytes" && test(withoutNull(type)));
  return [
    has(({ kind }) => kind === "string") && "Text comes as it is, line breaks included.",
    has(({ kind }) => kind === "bool") && "A bool comes as 1 or 0.",
    has((type) => !isScalar(type)) && "Lists and maps come as JSON.",
  ].flatMap((sentence) => sentence || []);
}

function asProgram(
  skeleton: ProgramSkeleton,
  declared: Declared,
  description: Description,
  { numbers }: Language,
): HowTo {
  const { input, note } = skeleton;
  const isBatch = description.kind === "batch";
  const cases = description.examples
    .slice(0, isBatch ? 2 : 1)
    .map((example) => ({ args: example.input, types: typesOf(declared) }));
  const [first] = declared.params.length > 0 ? cases : [];
  const given =
    first && (isBatch ? joinedInput({ input }, cases, numbers) : programInput(input, true, first, numbers));
  const which = cases.length > 1 ? "first two examples" : "first example";
  return {
    sentences: [
      ...programSentences(skeleton, declared, description),
      ...formSentences(skeleton, typesOf(declared), numbers),
      ...(description.kind === "quine" || givesRaw({ kind: "one", ...declared })
        ? []
        : [PRINTED[description.io]]),
      ...(note && declared.params.length > 0 ? [note] : []),
    ],
    example:
      given &&
      (given.isBinary
        ? { lead: `With the ${which}, stdin holds these bytes`, text: bytesInLine(fromLatin1(given.stdin)) }
        : input === "argv"
          ? { lead: `With the ${which}, its arguments are`, text: shellLine(given.argv) }
          : { lead: `With the ${which}, stdin holds`, text: given.stdin.slice(0, -1) }),
    starter: programStarter(skeleton, declared, isBatch),
  };
}

/** Without text, a starter is a program that prints a number, in a language that has one. */
function withoutText(skeleton: Skeleton | undefined): Skeleton | undefined {
  const printNumber = skeleton?.programs.printNumber;
  return skeleton && printNumber
    ? { programs: { ...skeleton.programs, print: () => printNumber } }
    : skeleton;
}

function withoutFlags(
  language: Language,
  shape: Shape,
  description: Description,
  isTextless: boolean,
): HowTo {
  const skeleton =
    isTextless && shape.kind === "one" ? withoutText(skeletonOf(language)) : skeletonOf(language);
  const all = shape.kind === "one" ? [{ name: ENTRY, ...shape }] : shape.functions.map(declaredOf);
  const signatures = all.map((declared) => ({ params: typesOf(declared), returns: declared.returns }));
  const onlyPrograms = whyOnlyPrograms(language, signatures);
  const functions = onlyPrograms ? undefined : skeleton?.functions;
  if (shape.kind === "several") {
    if (functions && all.every(({ returns }) => functions.canReturn?.(typeAsLists(returns)) ?? true))
      return asFunctions(functions, shape, description);
    const reason = skeleton?.functions
      ? "has none that can take and return these types"
      : "takes only whole programs";
    return {
      sentences: [
        `This challenge asks for named functions, and ${language.name} ${reason}. Pick another language.`,
      ],
    };
  }
  if (!skeleton) {
    const reads = shape.params.length > 0 ? "reads stdin or its arguments, and " : "";
    return {
      sentences: [
        `Write a program that ${reads}prints the answer.`,
        ...rulesInWords(description, shape, [language.id]),
      ],
    };
  }
  const declared = all[0] as Declared;
  const howTo =
    functions && description.kind !== "batch" && shape.params.length > 0
      ? asFunction(functions, declared, description)
      : asProgram(skeleton.programs, declared, description, language);
  howTo.sentences.push(
    ...kindSentences(description),
    ...binaryRules(shape, description),
    ...(onlyPrograms ? [onlyPrograms] : []),
  );
  return howTo;
}

/** Its starter may break a rule on the source, which checked-how-to.ts sees to. */
export function howToAnswer(
  language: Language,
  shape: Shape,
  description: Description,
  isTextless = false,
): HowTo {
  const { sentences, example, starter } = withoutFlags(language, shape, description, isTextless);
  return {
    sentences: [...sentences, flagsSentence(language)],
    example: example && { ...example, text: clip(example.text, MAX_EXAMPLE) },
    starter,
  };
}
