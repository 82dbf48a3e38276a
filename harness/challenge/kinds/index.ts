import type { Io } from "../../model/io.ts";
import { batch } from "./batch.ts";
import type { Kind } from "./kind.ts";
import { quine } from "./quine.ts";
import { random } from "./random.ts";
import { sequence } from "./sequence.ts";

export const KIND_NAMES = ["sequence", "batch", "quine", "random"] as const;

export type KindName = (typeof KIND_NAMES)[number];

const KINDS: Record<KindName, Kind> = { sequence, batch, quine, random };

const PLAIN: Kind = { needsCases: true, objectionTo: () => undefined, modes: () => [{}] };

export const kindOf = ({ kind }: { kind?: KindName | undefined }): Kind => (kind ? KINDS[kind] : PLAIN);

/** The `io` that answers are read under. A solution's own source must come back exactly. */
export const readingIo = (challenge: { kind?: KindName | undefined; io?: Io | undefined }): Io | undefined =>
  kindOf(challenge).ownSource ? "strict" : challenge.io;
