import { contains } from "../../../model/type.ts";
import { shellLine } from "../../../text/shell.ts";
import { headOf, type Item, itemsOf, likeliest, rewritten } from "../../compiled/items.ts";
import type { TypeNames } from "../../compiled/type-names.ts";
import { type Callable, wayPlan, widening } from "../../compiled/ways.ts";
import type { Driver, FunctionPlan, PlanInput } from "../../language.ts";
import { treesOf } from "../../plans.ts";
import { LINK_OWN_OBJECT, ownObject, programWithStack, WRAP_MAIN } from "../c/stack.ts";
import { NAMELESS, writeCall, writeNestedCall } from "./calls.ts";
import { functionIn, macrosIn, SYNTAX } from "./outline.ts";
import results from "./results.hpp?raw";
import runtime from "./runtime.hpp?raw";
import { FURTHER_FLAVOURS, USUAL_FLAVOURS } from "./types.ts";
import values from "./values.hpp?raw";

// From gcc 13 on, a function that ends without `return` traps, unless it is told not to. Earlier ones refuse the flag.
function link({ tool }: PlanInput, inputs: string, flags: string[]): string {
  const noTraps = `$(${tool} -fno-unreachable-traps -E -x c /dev/null >/dev/null 2>&1 && echo -fno-unreachable-traps)`;
  return `${tool} -std=gnu++20 -O0 -w -fpermissive -fno-stack-protector -pipe ${noTraps} ${inputs} ${shellLine(flags)} -o built`;
}

const isDefine = (flag: string) => /^-D./.test(flag);
const asDirective = (flag: string) =>
  `#define ${flag.includes("=") ? flag.slice(2).replace("=", " ") : `${flag.slice(2)} 1`}\n`;

/** Makes a declaration of a lambda. Outside a function it may capture nothing, and has no need to. */
function asDeclaration(item: Item): string {
  const [found] = functionIn(item);
  const capture = /^([^(){}]*|(?:std::)?function\s*<[^=]*=\s*)\[[^\][]*\](?=\s*[({<])/.exec(
    headOf(item.code),
  );
  if (!found || !capture) return item.text;
  const start = found.name ? capture[1] : `auto ${NAMELESS}=`;
  return `${start}[]${item.text.slice(capture[0].length)};`;
}

function asFunction(given: PlanInput, items: Item[], callables: Callable[]): FunctionPlan {
  // As directives, the golfer's -D reach only what comes after our headers.
  const flags = given.flags.filter((flag) => !isDefine(flag));
  const concepts = flags.some((flag) => flag.endsWith("++17")) ? ["-fconcepts"] : [];
  const plan = wayPlan(given, callables, {
    extension: "cpp",
    wrap: (code, way) => `static golf_way golf_way${way}(${way},[](golf::Call&golf_call){${code}});\n`,
    files: (wayFiles) => ({
      "solution.cpp": rewritten(given.text, items, asDeclaration),
      "adapter.cpp": [
        '#include "runtime.hpp"\n',
        ...given.flags.filter(isDefine).map(asDirective),
        ...["solution.cpp", ...wayFiles].map((file) => `#include "${file}"\n`),
      ].join(""),
      "runtime.hpp": runtime,
      "values.hpp": values,
      "results.hpp": results,
    }),
    build: link(given, `adapter.cpp own.o ${WRAP_MAIN}`, [...concepts, ...flags]),
    leftOut: "",
    run: '"$box/built"',
  });
  return { ...plan, prebuild: ownObject(given), compile: `${LINK_OWN_OBJECT}\n${plan.compile}` };
}

export const driver: Driver = {
  plans(given) {
    const items = itemsOf(given.text, SYNTAX);
    const defined = items.flatMap(functionIn);
    const macros = macrosIn(given.flags.filter(isDefine).map(asDirective).join("") + given.text);
    // Without a type to choose, every flavour writes the same call, and only one is kept.
    if (treesOf(given).length > 0) {
      const callables = USUAL_FLAVOURS.map(
        (names): Callable => ({ name: "", write: (shape) => writeNestedCall(defined, shape, names) }),
      );
      return [asFunction(given, items, callables)];
    }
    const found = defined.length > 0 ? defined : macros;
    if (found.length === 0 || items.some(({ code }) => /\bmain\s*\(/.test(code)))
      return [programWithStack(given, "solution.cpp", (inputs) => link(given, inputs, given.flags))];
    const chosen = likeliest(found, items, given.entry);
    const planFor = (flavours: TypeNames[]) =>
      asFunction(
        given,
        items,
        chosen.flatMap((each) =>
          flavours.map((names): Callable => ({ ...each, write: (shape) => writeCall(each, shape, names) })),
        ),
      );
    return [widening(planFor(USUAL_FLAVOURS), planFor([...USUAL_FLAVOURS, ...FURTHER_FLAVOURS]))];
  },
  holds: (type) => !contains(type, "any"),
  truthy: (value) => (typeof value === "number" ? value !== 0 : value === true),
  lacks: ["bigint", "record"],
};
