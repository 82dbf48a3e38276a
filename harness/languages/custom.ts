// The languages that a contest defines, under `extraLanguages`.

import { realpathSync } from "node:fs";
import { basename, join } from "node:path";
import { InputError } from "../errors.ts";
import { hashOf } from "../files/hash.ts";
import { isInside } from "../files/inside.ts";
import { requireCommittedLineEnds } from "../files/line-ends.ts";
import { readBounded } from "../files/read.ts";
import { shellLine, shellWord } from "../text/shell.ts";
import { codePageFrom } from "./code-pages.ts";
import type { CustomSettings } from "./custom-settings.ts";
import { BUILT_IN, namesOf } from "./index.ts";
import type { Language, Plan, PlanInput, Tool } from "./language.ts";
import { processPerCase } from "./process-per-case.ts";
import { isShell, languagesRunBy } from "./toolchains/command-names.ts";
import { installedPrefix } from "./toolchains/store.ts";

const MAX_FILE_BYTES = 64 * 1024 * 1024;

const inBox = (file: string) => `"$box"/${shellWord(file)}`;

function readFiles({ files }: CustomSettings, root: string) {
  return files.map((file) => {
    const content = readBounded(join(root, file), MAX_FILE_BYTES, `contest.json: ${file}`);
    requireCommittedLineEnds(root, file, content);
    if (isInside(realpathSync(join(root, file)), realpathSync(root))) return [file, content] as const;
    throw new InputError(`contest.json: ${file} links outside the contest's folder. Copy it in.`);
  });
}

function toolOf(settings: CustomSettings, root: string, parent: Language | undefined): Tool {
  const { command: [program = "", ...words] = [], version, mounts, install } = settings;
  if (parent && !program) {
    const { tool } = parent;
    const installed = tool.commands.map((name) => join(installedPrefix(parent.id), "bin", name));
    const commands = [...installed, ...tool.commands];
    const all = [...mounts, ...(tool.mounts ?? [])];
    return {
      ...tool,
      commands,
      mounts: all,
      version: version ?? tool.version,
      install: install ?? tool.install,
    };
  }
  // An interpreter written in a built-in language needs what that language needs, such as a way past its shim.
  const known = BUILT_IN.find(({ tool }) => tool.commands.includes(program))?.tool;
  const isShipped = settings.files.includes(program);
  // In `["sh", "run.sh"]` the program is not of the parent's kind, and must not be asked for its version as one.
  const isParentsKind = words.every((word) => /^[-{]/.test(word));
  const borrowed = parent && !isShipped ? (known ?? (isParentsKind ? parent.tool : undefined)) : undefined;
  return {
    commands: [isShipped ? join(root, program) : program],
    version: version ?? borrowed?.version,
    mounts: [...mounts, ...(known?.mounts ?? []), ...(parent?.tool.mounts ?? [])],
    locate: (known ?? borrowed)?.locate,
    needs: parent?.tool.needs,
    otherCommands: parent?.tool.commands,
    compilesWith: parent?.tool.compilesWith,
    seesSystem: !known || startsAnything(settings, parent),
    shipped: isShipped,
    install: install ?? `put ${program} on the PATH`,
  };
}

/** Whether its answers may start other languages. By default they may wherever the command itself might have to. */
function startsAnything(settings: CustomSettings, parent: Language | undefined): boolean {
  const { shell, command: [program] = [] } = settings;
  if (shell !== undefined) return shell;
  if (program !== undefined && isShell(program)) return true;
  if (parent) return parent.shell === true;
  // The command has no compile step, so a compiler would start its helpers as each case runs.
  const [known] = languagesRunBy(basename(program ?? ""));
  return !known || known.tool.compilesWith !== undefined;
}

/** The `command`, for a shell script. `fill` gives what stands for `{source}` and `{flags}`. */
function commandLine(
  { command = [], files }: CustomSettings,
  tool: string,
  fill: Map<string, string>,
): string {
  const [program = "", ...words] = command;
  const rest = words.map((word) => fill.get(word) ?? (files.includes(word) ? inBox(word) : shellWord(word)));
  return [files.includes(program) ? inBox(program) : tool, ...rest.filter(Boolean)].join(" ");
}

function ownPlan(settings: CustomSettings, root: string, file: string, given: PlanInput): Plan {
  const { command, inputs, startupMs } = settings;
  const flags = shellLine(given.flags);
  const source = `${command?.includes("{flags}") ? "" : flags} ${inBox(file)}`;
  const fill = new Map(Object.entries({ "{flags}": flags, "{source}": source }));
  return processPerCase({
    files: { ...Object.fromEntries(readFiles(settings, root)), [file]: given.source },
    command: `${commandLine(settings, given.tool, fill)} "$@"`,
    inputs,
    startupMs,
  });
}

/** The parent's plans, with the `command` for its tool. The parent places the flags and the source. */
async function borrowedPlans(settings: CustomSettings, root: string, parent: Language, given: PlanInput) {
  const shipped = Object.fromEntries(readFiles(settings, root));
  const adapted = <Each extends Plan>(plan: Each): Each => ({
    ...plan,
    files: { ...shipped, ...plan.files },
    prebuild: plan.prebuild && { ...plan.prebuild, files: { ...shipped, ...plan.prebuild.files } },
    fallback: plan.fallback && adapted(plan.fallback),
    ...(plan.kind === "program" && {
      inputs: settings.inputs ?? plan.inputs,
      startupMs: Math.max(settings.startupMs, plan.startupMs),
    }),
  });
  const tool = commandLine(settings, given.tool, new Map(Object.entries({ "{flags}": "", "{source}": "" })));
  return (await parent.plans({ ...given, tool })).map(adapted);
}

export function customLanguage(id: string, settings: CustomSettings, root: string): Language {
  const parent = BUILT_IN.find((known) => known.id === settings.like);
  const extension = settings.extension?.replace(".", "") ?? parent?.extensions[0] ?? id;
  return {
    ...parent,
    id,
    name: settings.name ?? id,
    like: parent?.id,
    order: undefined,
    core: undefined,
    idioms: undefined,
    functionTest: undefined,
    aliases: undefined,
    // A driver that is started early would lack the command's arguments and files.
    warmStart: undefined,
    extensions: [extension],
    shell: startsAnything(settings, parent) || undefined,
    tool: toolOf(settings, root, parent),
    freeFlags: [...new Set([...(parent?.freeFlags ?? []), ...settings.freeFlags])],
    ownFreeFlags: settings.freeFlags,
    selfTest: settings.selfTest ?? parent?.selfTest,
    codePage: codePageFrom(settings.codePage) ?? parent?.codePage,
    encoding: settings.encoding ?? parent?.encoding,
    definition: () => hashOf(JSON.stringify(settings), ...readFiles(settings, root).flat()),
    plans: (given) =>
      parent
        ? borrowedPlans(settings, root, parent, given)
        : [ownPlan(settings, root, `solution.${extension}`, given)],
  };
}

/** The contest's own languages and the built-in ones. Where a name or an extension is shared, it means the first. */
export function withBuiltIn(custom: readonly Language[]): Language[] {
  const own = custom.filter(({ like }) => !like);
  const dialects = custom.filter(({ like }) => like);
  // A language that a later release builds in must not take a name from one of the contest's own.
  const taken = new Set(own.flatMap(namesOf));
  const builtIn = BUILT_IN.flatMap((language) => {
    const { id, core } = language;
    if (own.some((each) => each.id === id) || (!core && taken.has(id))) return [];
    return [dialects.find((each) => each.id === id) ?? language];
  });
  const sharesExtension = ({ like, extensions: [extension] }: Language) =>
    BUILT_IN.some(({ id, extensions }) => id === like && extensions.includes(extension));
  return [
    ...new Set([...own, ...dialects.filter((each) => !sharesExtension(each)), ...builtIn, ...dialects]),
  ];
}
