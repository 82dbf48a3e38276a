import type { Contest } from "../contest/contest.ts";
import { isForeseen } from "../errors.ts";
import { formatNamed, type ImportFormat } from "../importers/formats.ts";
import type { LeftOut } from "../importers/imported.ts";
import type { SandboxMode } from "../sandbox/modes.ts";
import { addImported, type ImportReport } from "./import.ts";

export interface ImportAllRequest {
  format: ImportFormat;
  /** A folder, searched at any depth; for code.golf, a clone. */
  path: string;
  sandbox?: SandboxMode;
  onProgress?(path: string): void;
}

export interface ImportAllReport {
  imported: ImportReport[];
  failed: { path: string; error: string }[];
  /** For code.golf: the holes that golf could not judge rightly. They are no failure. */
  left?: LeftOut[];
}

/** Imports every source in a folder under its own name, and goes on past any that fails. */
export async function importAll(contest: Contest, request: ImportAllRequest): Promise<ImportAllReport> {
  const { format, sandbox } = request;
  const { sources, left } = await formatNamed(format).find(request.path);
  const report: ImportAllReport = { imported: [], failed: [], ...(left && { left }) };
  for (const { path, read } of sources) {
    request.onProgress?.(path);
    try {
      report.imported.push(await addImported(contest, await read(), { path, sandbox }));
    } catch (error) {
      if (!isForeseen(error)) throw error;
      report.failed.push({ path, error: error.message });
    }
  }
  return report;
}
