import * as v from "valibot";
import { InputError } from "../../errors.ts";
import { type Clone, HOLES_FILE } from "./clone.ts";

const text = v.optional(v.string());
const texts = v.optional(v.array(v.string()));

const settings = v.object({
  aliases: texts,
  redirects: texts,
  authors: texts,
  category: text,
  data: text,
  links: v.optional(v.array(v.object({ name: v.string(), url: v.string() }))),
  preamble: text,
  synopsis: text,
  experiment: v.optional(v.number()),
  "case-fold": v.optional(v.boolean()),
  "multiset-item-delimiter": text,
  "output-delimiter": text,
});
const variant = v.object({ ...settings.entries, name: v.string() });
const schema = v.record(
  v.string(),
  v.object({ ...settings.entries, variants: v.optional(v.array(variant), []) }),
);

/** A hole as holes.toml has it, but with its authors by name. */
export interface Hole extends v.InferOutput<typeof variant> {
  /** Its id on code.golf, which names its files. It may have any letters, such as π. */
  slug: string;
}

const slugOf = (name: string) =>
  name
    .replace(/[!(),’?]/g, "")
    .replace(/ -|[ ;–]/g, "-")
    .replaceAll("#", "-sharp")
    .replaceAll("+", "p")
    .toLowerCase();

async function parsed(toml: string, label: string) {
  const { parse, TomlError } = await import("smol-toml");
  try {
    return v.parse(schema, parse(toml));
  } catch (error) {
    const advice = "Restore the file, or update the clone.";
    if (error instanceof TomlError)
      throw new InputError(`${label}:${error.line}:${error.column}: not valid TOML. ${advice}`);
    if (!v.isValiError(error)) throw error;
    const [issue] = error.issues;
    throw new InputError(`${label}: "${v.getDotPath(issue)}" must be ${issue.expected}. ${advice}`);
  }
}

/** An author is written as an id, with the name in a comment after it. */
function authorNames(toml: string): Map<string | undefined, string | undefined> {
  return new Map(
    [...toml.matchAll(/['"]([\da-f-]{36})['"],? *# *(.*\S)/g)].map(([, id, name]) => [id, name]),
  );
}

/** A variant is a hole of its own. It borrows its parent's texts, but not its rules of comparison. */
export async function readHoles(clone: Clone): Promise<Hole[]> {
  const toml = clone.text(HOLES_FILE);
  const names = authorNames(toml);
  return Object.entries(await parsed(toml, clone.label(HOLES_FILE)))
    .flatMap(([name, { variants, ...hole }]) => {
      const { authors, category, data, links, preamble, synopsis } = hole;
      const borrowed = { authors, category, data, links, preamble, synopsis };
      return [{ ...hole, name }, ...variants.map((own) => ({ ...borrowed, ...own }))];
    })
    .map((hole) => ({
      ...hole,
      slug: slugOf(hole.name),
      authors: hole.authors?.flatMap((id) => names.get(id) ?? []),
    }));
}
