// What is slow to find out about this machine: its tools, what each needs in a sandbox, and whether the sandbox starts.
import { hashOf } from "./hash.ts";
import { SharedCache } from "./shared-cache.ts";

/** Raise it when a release finds any of these facts in another way. */
const REVISION = 1;

/** A `subject` lists all that its fact depends on. Both are plain JSON. */
export interface MachineFacts {
  recall<Fact>(subject: unknown[]): Fact | undefined;
  remember(subject: unknown[], fact: unknown): void;
}

const cache = new SharedCache("machine");
const keyOf = (subject: unknown[]) => hashOf(JSON.stringify([REVISION, subject]));

export const KNOWN_FACTS: MachineFacts = {
  recall(subject) {
    const stored = cache.read(keyOf(subject));
    return stored && JSON.parse(stored.toString());
  },
  remember: (subject, fact) => cache.write(keyOf(subject), Buffer.from(JSON.stringify(fact))),
};

/** Recalls nothing, so each fact is found out again and replaces the one that was known. */
export const FRESH_FACTS: MachineFacts = { ...KNOWN_FACTS, recall: () => undefined };
