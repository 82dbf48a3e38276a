// A link that holds a solution. It is all in the fragment, so no server sees it.
import { base64Of, readBase64 } from "../../../model/bytes.ts";
import type { SolutionBody } from "../../../present/api-client.ts";

const OPTIONS = ["flags", "format", "entry"] as const;

/** The part of an address after the `#`. */
export function fragmentFor(body: SolutionBody): string {
  const code = body.sourceBase64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const fields = new URLSearchParams({ language: body.language });
  for (const name of OPTIONS) if (body[name]) fields.set(name, body[name]);
  if (body.exact) fields.set("exact", "1");
  fields.set("code", code);
  return String(fields);
}

/** Nothing if the fragment holds no code. */
export function solutionIn(fragment: string): Omit<SolutionBody, "challenge"> | "damaged" | undefined {
  const fields = new URLSearchParams(fragment);
  const code = fields.get("code");
  if (code === null) return undefined;
  const source = readBase64(code.replaceAll("-", "+").replaceAll("_", "/"));
  if (!source) return "damaged";
  return {
    ...Object.fromEntries(OPTIONS.map((name) => [name, fields.get(name) ?? undefined])),
    language: fields.get("language") ?? "",
    exact: fields.has("exact"),
    sourceBase64: base64Of(source),
  };
}
