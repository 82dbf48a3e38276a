import * as v from "valibot";
import { ChallengeError } from "../errors.ts";
import { explainIssue } from "../files/schema.ts";
import type { Picture } from "./hooks.ts";
import type { Claim, Painter } from "./own-code.ts";

const color = v.pipe(v.string(), v.regex(/^#[\da-f]{6}$/i, "must be like #1a2b3c"));
const schema = v.array(
  v.object({
    caption: v.optional(v.string()),
    rows: v.array(v.string()),
    labels: v.optional(v.array(v.string())),
    legend: v.record(v.string(), v.object({ label: v.string(), color })),
  }),
);

export async function drawAll(painter: Painter, claims: readonly Claim[]): Promise<Picture[][]> {
  return (await painter.draw(claims)).map((drawn) => {
    const result = v.safeParse(schema, drawn);
    if (result.success) return result.output;
    throw new ChallengeError(
      `${painter.label} must return pictures: ${explainIssue(result.issues[0]).message}`,
    );
  });
}
