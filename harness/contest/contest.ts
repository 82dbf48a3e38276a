import { existsSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import * as v from "valibot";
import { InputError } from "../errors.ts";
import { writeAtomic } from "../files/atomic.ts";
import { Cache, privateFolder } from "../files/cache.ts";
import { instant, instantOr } from "../files/instant.ts";
import { type JsonFile, parseJson, parseSettings, readSettings } from "../files/json.ts";
import { readIfPresent } from "../files/read.ts";
import { closedObject, isNewerFormat, NEWER_FORMAT, validate } from "../files/schema.ts";
import { finishPending } from "../files/transaction.ts";
import { customLanguage, withBuiltIn } from "../languages/custom.ts";
import { conflictIn, customLanguageSchema } from "../languages/custom-settings.ts";
import { languageNamed } from "../languages/index.ts";
import type { Language } from "../languages/language.ts";
import { pinned, pinSchema } from "../languages/toolchains/pin.ts";
import type { Io } from "../model/io.ts";
import { IO_MODES } from "../model/io.ts";
import { checkPeriod, LATER } from "../model/period.ts";
import type { Workspace } from "../runner/workspace.ts";
import type { SandboxMode } from "../sandbox/modes.ts";
import { grouped } from "../text/phrases.ts";

export const SCORINGS = ["code.golf", "shortest"] as const;
export type Scoring = (typeof SCORINGS)[number];

export const SOURCE_POLICIES = ["secret", "longer", "public"] as const;
export type SourcePolicy = (typeof SOURCE_POLICIES)[number];

const MAX_FINAL_CASES = 10_000_000;

export const opening = instantOr(LATER);

export const contestSchema = closedObject({
  $schema: v.optional(v.string()),
  version: v.optional(v.literal(1)),
  title: v.optional(v.string(), "Code golf"),
  opens: v.optional(opening),
  closes: v.optional(instant),
  scoring: v.optional(v.picklist(SCORINGS), "code.golf"),
  io: v.optional(v.picklist(IO_MODES)),
  languages: v.optional(
    v.pipe(v.array(v.string()), v.minLength(1, "must name at least one, or be left out")),
  ),
  extraLanguages: v.optional(
    v.record(
      v.pipe(
        v.string(),
        v.regex(/^[a-z0-9][a-z0-9+-]{0,31}$/, "must be lower-case letters, digits and hyphens"),
      ),
      customLanguageSchema,
    ),
    {},
  ),
  toolchains: v.optional(v.record(v.string(), pinSchema), {}),
  unranked: v.optional(v.array(v.string()), []),
  joining: v.optional(v.boolean(), true),
  frozen: v.optional(instant),
  sources: v.optional(v.picklist(SOURCE_POLICIES), "secret"),
  refuting: v.optional(v.boolean(), true),
  finalCases: v.optional(
    v.pipe(
      v.number(),
      v.integer("must be a whole number"),
      v.minValue(0, "must be at least 0"),
      v.maxValue(MAX_FINAL_CASES, `must be at most ${grouped(MAX_FINAL_CASES)}`),
    ),
    20_000,
  ),
});

export interface Contest extends Workspace {
  title: string;
  opens: string | undefined;
  closes: string | undefined;
  scoring: Scoring;
  /** For challenges that do not set their own. */
  io?: Io;
  /** Those in which an entry may take a rank. */
  allowed: readonly Language[];
  /** Whether contest.json names them. */
  listsLanguages: boolean;
  /** The files that its own languages are made of, from its root. */
  languageFiles: readonly string[];
  /** In lower case. */
  unranked: ReadonlySet<string>;
  /** Why contest.json cannot be used now, if these are the settings that it was last served with. */
  problem?: string;
  /** Whether new golfers may join a live contest. */
  joining: boolean;
  /** The public boards show nothing that was submitted after this time. */
  frozen?: string;
  /** Who may read a solution before its challenge closes, or when it never does. */
  sources: SourcePolicy;
  /** Whether golfers may offer inputs that break entries. */
  refuting: boolean;
  /** How many more random cases an entry must pass once its challenge has closed. */
  finalCases: number;
  /** It is being served, so a challenge.json that cannot be read gives way to its last good form. */
  isLive: boolean;
  /** Who acts on it, for the audit log. */
  actor?: "console";
}

const SERVED_SETTINGS = ".golf/served-contest.json";

export const isRoot = (folder: string) =>
  statSync(join(folder, "challenges"), { throwIfNoEntry: false })?.isDirectory();

export function findRoot(from = process.cwd()): string | undefined {
  const folder = resolve(from);
  if (isRoot(folder)) return folder;
  return dirname(folder) === folder ? undefined : findRoot(dirname(folder));
}

function withExtraLanguages(
  file: JsonFile,
  extras: v.InferOutput<typeof contestSchema>["extraLanguages"],
  root: string,
) {
  const custom = Object.entries(extras).map(([id, settings]) => {
    const [key, conflict] = conflictIn(settings) ?? [];
    if (key) throw file.errorAt(["extraLanguages", id, key], `"extraLanguages.${id}": ${conflict}`);
    return customLanguage(id, settings, root);
  });
  const own = custom.filter(({ like }) => !like);
  for (const { id, extensions } of own) {
    const rival = own.find((other) => other.id !== id && other.extensions[0] === extensions[0]);
    if (rival)
      throw file.errorAt(["extraLanguages", id], `"${id}" and "${rival.id}" share an extension. Change one.`);
  }
  return withBuiltIn(custom);
}

export interface OpenOptions {
  /** Leaves even the caches as they are. */
  readOnly?: boolean;
  /** For a contest under way, which a slip in contest.json must not stop. */
  live?: boolean;
  /** `auto` by default. An operation that runs solutions has an option of its own. */
  sandbox?: SandboxMode;
}

/** The contest's folder: `folder`, or the one around the working folder. None of its files is read. */
export function requireRoot(folder?: string): string {
  const root = folder === undefined ? findRoot() : resolve(folder);
  if (!root || !(existsSync(root) && statSync(root).isDirectory() && isRoot(root))) {
    const place = folder === undefined ? "here or above" : `in ${folder}`;
    throw new InputError(
      `No challenges/ folder ${place}. Name a contest with --root, or make one with golf init.`,
    );
  }
  return root;
}

/** Opens the contest in `folder`, or the one around the working folder. */
export function openContest(folder?: string, options: OpenOptions = {}): Contest {
  const root = requireRoot(folder);
  finishPending(root);
  const read = (file: string) => contestFrom(root, readSettings(join(root, file), file), options);
  const wasServed = () => existsSync(join(root, SERVED_SETTINGS));
  const asServed = (cause: string) => ({
    ...read(SERVED_SETTINGS),
    problem: `${cause} The settings that it was last served with hold.`,
  });
  if (!existsSync(join(root, "contest.json"))) {
    // Without it there would be no opening, and every challenge would be public.
    if (wasServed())
      return asServed("contest.json is missing. Put it back, or write {} in it for no settings.");
    return contestFrom(root, parseJson(Buffer.from("{}"), "contest.json"), options);
  }
  try {
    return read("contest.json");
  } catch (error) {
    if (options.live && error instanceof InputError && wasServed()) return asServed(error.message);
    throw error;
  }
}

/** The same contest, with its code run under this mode. */
export const withSandbox = (contest: Contest, sandbox: SandboxMode): Contest => ({ ...contest, sandbox });

/** Reads contest.json again, after a change to it. */
export const reopen = ({ root, sandbox }: Contest) => openContest(root, { sandbox });

/** The ids of the languages that it allows, or null if contest.json lists none and so allows all. */
export const listedLanguages = ({ listsLanguages, allowed }: Contest) =>
  listsLanguages ? allowed.map(({ id }) => id) : null;

/** The contest as it would be with this content in contest.json. */
export const contestWith = (root: string, bytes: Buffer) =>
  contestFrom(root, parseSettings(bytes, "contest.json"), {});

/** Keeps a copy of contest.json, if it is sound, for when it is missing or broken. */
export function rememberSettings(root: string): void {
  const bytes = readIfPresent(join(root, "contest.json"));
  if (!bytes || readIfPresent(join(root, SERVED_SETTINGS))?.equals(bytes)) return;
  try {
    contestWith(root, bytes);
  } catch (error) {
    if (error instanceof InputError) return;
    throw error;
  }
  privateFolder(root);
  writeAtomic(join(root, SERVED_SETTINGS), bytes);
}

function contestFrom(root: string, file: JsonFile, options: OpenOptions): Contest {
  const { readOnly = false, live = false, sandbox = "auto" } = options;
  if (isNewerFormat(file.value, 1)) throw new InputError(`contest.json: ${NEWER_FORMAT}`);
  const settings = validate(file, contestSchema);
  checkPeriod(file, settings);
  const languages = withExtraLanguages(file, settings.extraLanguages, root);
  for (const [name, pin] of Object.entries(settings.toolchains)) {
    file.within(["toolchains", name], () => {
      const language = languageNamed(name, languages);
      languages[languages.indexOf(language)] = pinned(language, pin);
    });
  }
  const allowed = settings.languages?.map((name, index) =>
    file.within(["languages", index], () => languageNamed(name, languages)),
  );
  return {
    root,
    title: settings.title,
    opens: settings.opens,
    closes: settings.closes,
    scoring: settings.scoring,
    io: settings.io,
    joining: settings.joining,
    frozen: settings.frozen,
    sources: settings.sources,
    refuting: settings.refuting,
    finalCases: settings.finalCases,
    isLive: live,
    sandbox,
    languages,
    allowed: allowed
      ? [...allowed, ...languages.filter((own) => own.definition && !allowed.includes(own))]
      : languages,
    listsLanguages: allowed !== undefined,
    languageFiles: Object.values(settings.extraLanguages).flatMap(({ files }) => files ?? []),
    unranked: new Set(settings.unranked.map((golfer) => golfer.toLowerCase())),
    cache: new Cache(root, readOnly),
  };
}
