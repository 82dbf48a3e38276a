import { NOTATIONS } from "../../../model/codec/arguments.ts";
import type { Driver, FunctionPlan } from "../../language.ts";
import { likeliestFirst } from "../../plans.ts";
import { programPlan } from "../../program-plan.ts";
import { functionRequests, startWithRequests } from "../../requests.ts";
import { inSharedInterpreter } from "../../shared-interpreter.ts";
import functions from "./functions.raku?raw";
import programs from "./programs.raku?raw";

const DEFINITION = /\b(sub|multi) +\w|\bmy *&/g;

export const driver: Driver = {
  plans(given, definition) {
    if (given.flags.length) return [programPlan(given, definition)];
    const command = `${given.tool} "$box/driver.raku" "$box/solution.raku"`;
    const filesWith = (script: string) => ({ "solution.raku": given.source, "driver.raku": script });
    const asFunction: FunctionPlan = {
      ...functionRequests(given, NOTATIONS.words, DEFINITION),
      files: filesWith(functions),
      start: startWithRequests(command),
      reloads: true,
      compilingMs: 500,
    };
    // These run as the source is compiled, which the driver does only once.
    const asProgram = /\b(BEGIN|CHECK|constant)\b/.test(given.text)
      ? programPlan(given, definition)
      : inSharedInterpreter({ files: filesWith(programs), command: `exec ${command}`, startupMs: 50 });
    const readsInput = /(?<![.\w])(get|lines|slurp|words|prompt|MAIN)\b|\*(IN|ARG)|^(say|put|print|for)\b/m;
    return likeliestFirst(readsInput.test(given.text), asFunction, asProgram);
  },
  truthy: (value) => (Array.isArray(value) ? value.length > 0 : Boolean(value)),
};
