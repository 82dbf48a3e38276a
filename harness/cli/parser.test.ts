import { expect, test } from "vitest";
import { COMMANDS } from "./commands.ts";
import { parse } from "./parser.ts";

test.each([
  ["check add", "An argument is missing. See golf check --help."],
  ["check add a.py zzzzzz.py", "Unknown argument: zzzzzz.py. See golf check --help."],
  ["check add a.py --watch --time", "watch and time are mutually exclusive"],
  ["check add a.py --sandbox no", 'Argument: sandbox, Given: "no", Choices:'],
  ["check add a.py --lang", "Not enough arguments following: lang"],
  ["check add a.py --jsno", 'Did you mean "--json"?'],
  ["--root . check add a.py --sed 1", 'Did you mean "--seed"?'],
  ["--root .", "Name a command. See golf --help."],
])("golf %s says what is wrong", async (line, message) => {
  await expect(parse(line.split(" "))).rejects.toThrow(message);
});

test.each(Object.keys(COMMANDS))("golf %s refuses an option that it does not have", async (name) => {
  const { usage } = (await COMMANDS[name]()).default;
  expect(usage.split(" ")[0]).toBe(name);
  await expect(parse([name, "--zzzzzz"])).rejects.toThrow(`See golf ${name} --help.`);
});
