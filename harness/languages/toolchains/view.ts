// What a solution sees of the machine: its own language's files and commands, and no contest.
import { join } from "node:path";
import { isInside } from "../../files/inside.ts";
import type { MachineFacts } from "../../files/machine-facts.ts";
import type { Confinement } from "../../sandbox/sandbox.ts";
import { commandFolders, stampOf } from "../../sandbox/system-folders.ts";
import { DEFINITIONS } from "../definitions.ts";
import type { Language } from "../language.ts";
import { commandsFor } from "./allowed-commands.ts";
import { contestsWithin } from "./contests-within.ts";
import { ownCommands, type Step } from "./own-commands.ts";
import { folderNamesFor, PACKAGE_PLACES, systemEntriesFor, systemPrefixesFor } from "./system-entries.ts";
import type { Toolchain } from "./toolchain.ts";

export type View = Pick<Confinement, "mounts" | "masks" | "commands">;

/** The part of a view that changes only when software is installed, and so is cached. */
interface Layout extends Pick<View, "commands"> {
  /** Folders that are shown whole, and so might hold a contest. */
  prefixes: string[];
  /** The parts of /usr that belong to the language. */
  entries: string[];
  /** The names by which those were picked. */
  folderNames: string[];
}

/** Where /usr/lib is shown whole, it may hold npm's global packages. */
const GLOBAL_PACKAGES = "/usr/lib/node_modules";

function layoutOf(language: Language, toolchain: Toolchain, step: Step): Layout {
  const own = ownCommands(language.tool, toolchain, step);
  const unmounted = own.files.filter((file) => !toolchain.mounts.some((mount) => isInside(file, mount)));
  const prefixes = [...new Set([...toolchain.mounts, ...systemPrefixesFor(language, unmounted)])];
  const entries = systemEntriesFor(language, own);
  const commands = language.shell ? undefined : commandsFor(own, [...prefixes, ...entries]);
  return { prefixes, entries, folderNames: folderNamesFor(language, own), commands };
}

function cachedLayout(language: Language, toolchain: Toolchain, step: Step, facts: MachineFacts): Layout {
  const { id, tool, shell = false } = language;
  const bins = ["/usr/local", ...toolchain.mounts].map((prefix) => join(prefix, "bin"));
  const stamp = stampOf([...commandFolders(), ...bins, ...PACKAGE_PLACES, toolchain.executable]);
  const subject = ["view", id, step, shell, stamp, toolchain, tool, DEFINITIONS.map((each) => each.tool)];
  const known = facts.recall<Layout>(subject);
  if (known) return known;
  const layout = layoutOf(language, toolchain, step);
  facts.remember(subject, layout);
  return layout;
}

export function viewFor(language: Language, toolchain: Toolchain, step: Step, facts: MachineFacts): View {
  const { prefixes, entries, folderNames, commands } = cachedLayout(language, toolchain, step, facts);
  const contests = prefixes.flatMap((prefix) => contestsWithin(prefix, folderNames));
  return { mounts: [...prefixes, ...entries], masks: [GLOBAL_PACKAGES, ...contests], commands };
}
