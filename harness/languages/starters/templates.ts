import { fillIn } from "../../text/template.ts";
import type { Definition } from "../definition.ts";
import type { ProgramSkeleton } from "./skeleton.ts";

const BACKSLASHES: Record<string, string> = { "\\": "\\\\", '"': '\\"' };

/** From a definition's `starter`. */
export function programSkeleton(starter: NonNullable<Definition["starter"]>): ProgramSkeleton {
  const {
    input,
    note,
    escapes = BACKSLASHES,
    beforeReading,
    read,
    readFirst = read,
    program = "{body}",
  } = starter;
  const indent = /^( *)\{body\}/m.exec(program)?.[1] ?? "";
  const around = (lines: string[]) =>
    fillIn(program, { body: lines.join("\n").replaceAll("\n", `\n${indent}`) });
  return {
    input,
    note,
    printNumber: starter.printNumber,
    print: (text) => fillIn(starter.print, { text: [...text].map((each) => escapes[each] ?? each).join("") }),
    oneCase(print, params) {
      const reads = params.flatMap(({ name }, index) => {
        const template = index === 0 ? readFirst : read;
        return template ? [fillIn(template, { name, index: `${index}`, position: `${index + 1}` })] : [];
      });
      return around([...(beforeReading && params.length > 0 ? [beforeReading] : []), ...reads, print]);
    },
    batch: (print) => around([fillIn(starter.batch, { print })]),
  };
}
