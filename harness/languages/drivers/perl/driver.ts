import { NOTATIONS } from "../../../model/codec/arguments.ts";
import type { Style } from "../../../model/convention.ts";
import type { Signature } from "../../../model/signature.ts";
import { contains, isScalar, withoutNull } from "../../../model/type.ts";
import type { Driver, FunctionPlan, PlanInput } from "../../language.ts";
import { hasSwitch, likeliestFirst, takesSeveral, toolWithFlags } from "../../plans.ts";
import { processPerCase } from "../../process-per-case.ts";
import { functionRequests, startWithRequests } from "../../requests.ts";
import functions from "./functions.pl?raw";

const DEFINITION = /\bsub +\w|\$\w+ *= *sub\b/g;

// A fixed seed makes the order of hashes, and so verdicts, repeatable.
const seedFor = ({ isSampled }: PlanInput) => (isSampled ? "" : "PERL_HASH_SEED=0");

function asFunction(given: PlanInput): FunctionPlan {
  const hasList = given.signatures.some(({ params }) =>
    params.some((type) => !isScalar(type) || contains(type, "string")),
  );
  const styles: Style[] = ["plain"];
  if (takesSeveral(given)) styles.push("curried");
  if (hasList) styles.push("packed");
  const plan: FunctionPlan = {
    ...functionRequests(given, NOTATIONS.perl, DEFINITION),
    files: { "solution.pl": given.source, "functions.pl": functions },
    start: startWithRequests(
      `env ${seedFor(given)} ${toolWithFlags(given)} "$box/functions.pl" "$box/solution.pl"`,
    ),
    styles,
  };
  // The driver needs the result's kind to choose between scalar and list context, and between text and a number.
  // Only under `any` does it tell Perl's own true and false from numbers.
  const wanted = (signature: number) => {
    const { returns } = given.signatures[signature] as Signature;
    return `${withoutNull(returns).kind} ${Number(contains(returns, "any"))}`;
  };
  return { ...plan, encode: (call) => `${wanted(call.signature)} ${plan.encode(call)}` };
}

/** What -E turns on: every feature of this version of Perl. */
const FEATURES = "-Mfeature ':'.substr $^V,1";

/** Perl takes the word after -E as the code. Where none follows, the source's file is meant. */
function withoutBareE(flags: string[]): string[] {
  return flags.flatMap((flag, index) => {
    if (!/^-[lanpw\d]*E$/.test(flag) || !(flags[index + 1] ?? "-").startsWith("-")) return [flag];
    return flag === "-E" ? [FEATURES] : [flag.slice(0, -1), FEATURES];
  });
}

export const driver: Driver = {
  plans(asked) {
    const given = { ...asked, flags: withoutBareE(asked.flags) };
    const asProgram = processPerCase({
      files: { "solution.pl": given.source },
      command: `${seedFor(given)} ${toolWithFlags(given)} "$box/solution.pl" "$@"`,
    });
    if (hasSwitch(given, "npaF") || !/\bsub\b|\\&/.test(given.text)) return [asProgram];
    return likeliestFirst(/<>|\b(STDIN|ARGV)\b/.test(given.text), asFunction(given), asProgram);
  },
  truthy: (value) => Boolean(value) && value !== "0",
  lacks: ["bool"],
};
