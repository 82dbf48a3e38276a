import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parseType } from "../type.ts";
import { NOTATIONS } from "./arguments.ts";
import { cArguments } from "./c-arguments.ts";
import { programInput } from "./program-input.ts";

const args = [[1, 2], "é", true];
const types = ["int[]", "string", "bool"].map(parseType);

test("the manual shows each notation as it is written", () => {
  const manual = readFileSync(new URL("../../../docs/architecture.md", import.meta.url), "utf8");
  const written = Object.values(NOTATIONS).map((notation) => notation.arguments(args, types));
  for (const line of [...written, cArguments(args, types, "plain", parseType("int"))]) {
    expect(manual).toContain(`| \`${line}\` |`);
  }
});

test.for([
  ["stdin-lines", "[1,2]\né\n1\n", []],
  ["stdin-spaces", "[1,2] é 1\n", []],
  ["stdin-json", '[[1,2],"é",true]\n', []],
  ["stdin-literals", '[1,2]\n"é"\ntrue\n', []],
  ["argv", "", ["[1,2]", "é", "1"]],
])("a program that takes %s gets %j and %j", ([input, stdin, argv]) => {
  expect(programInput(input, true, { args, types })).toEqual({ stdin, argv });
});
