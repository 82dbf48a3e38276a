import { escapeUTF8 } from "entities/escape";
import { InputError } from "../../errors.ts";
import { markdownText } from "../../text/markdown.ts";
import { type Clone, HOLES_FILE } from "./clone.ts";
import { fillTemplate } from "./go-template.ts";
import type { Hole } from "./holes.ts";
import { addressOf, htmlToMarkdown, SITE } from "./html-to-markdown.ts";

export interface Credit {
  /** For `source` in challenge.json. */
  line: string;
  markdown: string;
  /** Its whole text, which must go with every copy. */
  licence: string | undefined;
}

export function creditFor(clone: Clone, { slug, authors = [] }: Hole): Credit {
  const licence = clone.textIfPresent("LICENSE");
  const owner = /^ *Copyright (?:\(c\) *|© *)?(.*\S)/im.exec(licence ?? "")?.[1];
  const isMit = /\bMIT\b|Permission is hereby granted, free of charge/.test(licence ?? "");
  const terms = [
    authors.length > 0 && `by ${authors.join(", ")}`,
    owner && `© ${owner}`,
    `licence: ${isMit ? "MIT" : licence ? "see LICENSE" : "unknown"}`,
  ]
    .filter(Boolean)
    .join("; ");
  return {
    line: `code.golf; ${SITE}${slug}; ${terms}`,
    markdown: `From [code.golf](${addressOf(`/${slug}`)}); ${markdownText(terms)}.`,
    licence,
  };
}

function descriptionHtml(clone: Clone, hole: Hole, answer: string): string {
  const { name, slug, category = "", data = "{}", preamble, synopsis = "" } = hole;
  try {
    const DataMap = Object.entries(JSON.parse(data) ?? {}).map(([Key, Value]) => ({ Key, Value }));
    const fields = { Name: name, ID: slug, Category: category, Answer: answer, DataMap };
    return preamble ? fillTemplate(preamble, fields, escapeUTF8) : escapeUTF8(fillTemplate(synopsis, fields));
  } catch (error) {
    if (!(error instanceof InputError || error instanceof SyntaxError)) throw error;
    throw new InputError(
      `${clone.label(HOLES_FILE)}: the description of ${name} cannot be read (${error.message}). Write that part out in its "preamble".`,
    );
  }
}

/** The hole's description and links. `answer` is its stored one, which some descriptions show. */
export async function descriptionOf(clone: Clone, hole: Hole, answer = ""): Promise<string[]> {
  const links = (hole.links ?? []).flatMap(({ name, url }) => {
    const address = addressOf(url);
    return address ? `[${markdownText(name)}](${address})` : [];
  });
  const description = await htmlToMarkdown(descriptionHtml(clone, hole, answer));
  return [description, links.length > 0 ? `See also: ${links.join(", ")}.` : ""];
}
