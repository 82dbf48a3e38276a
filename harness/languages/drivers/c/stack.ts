import type { PlanInput, Prebuild, ProgramPlan } from "../../language.ts";
import { processPerCase } from "../../process-per-case.ts";
import crash from "./crash.c?raw";
import stack from "./stack.c?raw";

/** Tells the linker to start in stack.c. */
export const WRAP_MAIN = process.platform === "linux" ? "-Wl,--wrap=main" : "";

/** Gives a compile script the result of `ownObject`, under a name that the compiler takes for an object file. */
export const LINK_OWN_OBJECT = 'ln -s "$box/prebuilt" own.o || exit';

/** Our files are compiled apart, so that neither their headers nor the golfer's -D reach the other. */
export function ownObject(given: PlanInput, main = "stack.c", further: Prebuild["files"] = {}): Prebuild {
  // The rest is left to the process itself, so that endless recursion overflows before it runs out of memory.
  const stackMiB = Math.floor((given.memoryMiB * 15) / 16) - 4;
  return {
    files: { "stack.c": stack, "crash.c": crash, ...further },
    compile: `${given.tool} -w -pipe -DSTACK_MIB=${stackMiB} -x c -c "$box/${main}" -o own.o >&2 && cat own.o`,
  };
}

/** A program in C or C++. `link` gives the command that makes `built` from these inputs. */
export function programWithStack(
  given: PlanInput,
  file: string,
  link: (inputs: string) => string,
  wrapMain = WRAP_MAIN,
): ProgramPlan {
  const source = `"$box/${file}"`;
  const withStack = link(`${source} own.o ${wrapMain}`);
  return processPerCase({
    files: { [file]: given.source },
    prebuild: ownObject(given),
    // A program that does without main, or is built for another machine, keeps the usual stack.
    compile: `${LINK_OWN_OBJECT}\n{ { ${withStack}; } 2>/dev/null || ${link(source)}; } >&2 && cat built`,
    command: '"$box/built" "$@"',
  });
}
