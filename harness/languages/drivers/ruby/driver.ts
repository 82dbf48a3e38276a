import { NOTATIONS } from "../../../model/codec/arguments.ts";
import type { Driver, FunctionPlan, PlanInput, ProgramPlan } from "../../language.ts";
import { hasSwitch, likeliestFirst, toolWithFlags } from "../../plans.ts";
import { processPerCase } from "../../process-per-case.ts";
import { functionRequests, runInHex, startWithRequests } from "../../requests.ts";
import { stackKiB } from "../../stack.ts";
import functions from "./functions.rb?raw";
import programs from "./programs.rb?raw";

const DEFINITION = /\bdef\b|\b\w+ *= *(->|proc\b|lambda\b)/g;

const withStack = (given: PlanInput) => `RUBY_THREAD_VM_STACK_SIZE=${stackKiB(given.memoryMiB) * 1024}`;

function asProgram(given: PlanInput): ProgramPlan {
  const files = { "solution.rb": given.source, "programs.rb": programs };
  // Forks share the seed of `hash`, which golfers take chance from.
  const drawsFromStart = given.isSampled && /\bhash\b/.test(given.text);
  // Switches and DATA only work for the file that Ruby is started on.
  if (given.flags.length || drawsFromStart || /^#!|^__END__/m.test(given.text)) {
    // RubyGems takes most of the start-up time.
    const needsGems = /require|gem/i.test(given.text) || hasSwitch(given, "r");
    return processPerCase({
      files,
      command: `${withStack(given)} ${toolWithFlags(given)} ${needsGems ? "" : "--disable-gems"} "$box/solution.rb" "$@"`,
      startupMs: needsGems ? 110 : 25,
    });
  }
  return {
    kind: "program",
    files,
    start: startWithRequests(
      `env ${withStack(given)} ${given.tool} "$box/programs.rb" "$box/solution.rb" "$isolated"`,
    ),
    reloads: true,
    startupMs: 5,
    request: runInHex,
  };
}

export const driver: Driver = {
  plans(given) {
    if (hasSwitch(given, "np")) return [asProgram(given)];
    const asFunction: FunctionPlan = {
      ...functionRequests(given, NOTATIONS.ruby, DEFINITION),
      files: { "solution.rb": given.source, "functions.rb": functions },
      start: startWithRequests(
        `env ${withStack(given)} ${toolWithFlags(given)} "$box/functions.rb" "$box/solution.rb"`,
      ),
    };
    const looksLikeProgram =
      /\b(gets|ARGV|ARGF|STDIN)\b|\$[<*]/.test(given.text) ||
      !/->|\b(def|proc|lambda)\b|_proc/.test(given.text);
    return likeliestFirst(looksLikeProgram, asFunction, asProgram(given));
  },
  truthy: (value) => value !== null && value !== false,
};
