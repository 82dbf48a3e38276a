import { appendFileSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { writeFailure } from "../files/atomic.ts";
import { privateFolder } from "../files/cache.ts";
import { giveToFolderOwner } from "../files/folder-owner.ts";
import { readIfPresent } from "../files/read.ts";
import type { Contest } from "./contest.ts";

export const AUDIT_FILE = ".golf/audit.jsonl";

const schema = v.object({
  at: v.string(),
  by: v.picklist(["command", "console"]),
  action: v.string(),
  details: v.record(v.string(), v.unknown()),
});

/** One thing that the organiser did. `command` covers the library too. */
export type AuditEntry = v.InferOutput<typeof schema>;

/** Details must hold no token. */
export function audit({ root, actor }: Contest, action: string, details: AuditEntry["details"]): void {
  const entry: AuditEntry = { at: new Date().toISOString(), by: actor ?? "command", action, details };
  privateFolder(root);
  try {
    appendFileSync(join(root, AUDIT_FILE), `${JSON.stringify(entry)}\n`, { mode: 0o600, flush: true });
    giveToFolderOwner(join(root, AUDIT_FILE));
  } catch (error) {
    throw writeFailure(join(root, AUDIT_FILE), error);
  }
}

/** Oldest first. A line that a crash cut short is passed over. */
export function auditLog({ root }: Contest): AuditEntry[] {
  return (readIfPresent(join(root, AUDIT_FILE))?.toString().split("\n") ?? []).flatMap((line) => {
    try {
      return [v.parse(schema, JSON.parse(line))];
    } catch {
      return [];
    }
  });
}
