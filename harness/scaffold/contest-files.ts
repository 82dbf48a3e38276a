import { InputError } from "../errors.ts";
import { jsonText } from "../files/atomic.ts";
import { readBounded } from "../files/read.ts";
import { shellWord } from "../text/shell.ts";
import entryWorkflow from "./contest/entry.yml?raw";
import guardWorkflow from "./contest/guard.yml?raw";
import installer from "./contest/install-golf.sh?raw";
import languageInstaller from "./contest/install-languages.sh?raw";
import pagesWorkflow from "./contest/pages.yml?raw";
import readme from "./contest/README.md?raw";
import scheduleWorkflow from "./contest/schedule.yml?raw";
import scoreboardWorkflow from "./contest/scoreboard.yml?raw";
import { type Files, heading } from "./files.ts";
import { GIT_ATTRIBUTES } from "./git-attributes.ts";
import { packOwnPackage } from "./own-package.ts";
import { EDITOR_SETTINGS, SCHEMAS_FOLDER } from "./schemas.ts";

// Not .tgz, which the usual .gitignore for Node leaves out.
const VENDORED = ".github/golf.tar.gz";
const MAX_TARBALL_BYTES = 64 * 1024 * 1024;

/** What npm is told to install, and the files that this needs. Never a bare name, which is a stranger's package. */
async function harnessSource(harness: string | undefined): Promise<{ source: string; files: Files }> {
  if (harness !== undefined && /^(https:\/\/|git\+(https|ssh):\/\/|github:)[!-~]+$/.test(harness))
    return { source: harness, files: {} };
  if (harness !== undefined && (harness.includes("://") || !/\.(tgz|tar\.gz)$/.test(harness))) {
    throw new InputError(
      `--harness ${harness}: name a tarball from npm pack, its https URL, or git+https://HOST/REPOSITORY.git#COMMIT.`,
    );
  }
  const tarball = harness === undefined ? await packOwnPackage() : readBounded(harness, MAX_TARBALL_BYTES);
  if (tarball[0] !== 0x1f || tarball[1] !== 0x8b)
    throw new InputError(`${harness}: this is not a gzipped tarball. Make one with npm pack.`);
  return { source: `./${VENDORED}`, files: { [VENDORED]: tarball } };
}

/** All of a new contest but its challenge and its scoreboard. */
export async function contestFiles(title: string, harness: string | undefined): Promise<Files> {
  const { source, files } = await harnessSource(harness);
  const filled = (template: string) => template.replace("HARNESS_SOURCE", () => shellWord(source));
  return {
    "contest.json": jsonText({ $schema: `${SCHEMAS_FOLDER}/contest.json`, title, finalCases: 20_000 }),
    ...EDITOR_SETTINGS,
    "README.md": `${heading(title)}\n${filled(readme)}`,
    ".gitignore": ".golf/\nnode_modules/\n",
    ".gitattributes": GIT_ATTRIBUTES,
    ".github/workflows/entry.yml": entryWorkflow,
    ".github/workflows/guard.yml": guardWorkflow,
    ".github/workflows/pages.yml": pagesWorkflow,
    ".github/workflows/schedule.yml": scheduleWorkflow,
    ".github/workflows/scoreboard.yml": scoreboardWorkflow,
    ".github/install-golf.sh": filled(installer),
    ".github/install-languages.sh": languageInstaller,
    ...files,
  };
}
