// A worker that runs a challenge's TypeScript or an image decoder, as challenge/typescript/main.ts does in a process.
import { CodeFault, guarded } from "../../../challenge/typescript/guard.ts";
import type { CodeRequest, CodeResponse } from "../../../challenge/typescript/messages.ts";
import { type Exports, perform } from "../../../challenge/typescript/operations.ts";
import { messageOf } from "../../../errors.ts";
import type { WorkerFiles } from "../messages.ts";
import { runWorker } from "./worker.ts";

/** `builtIn` gives the module for any request that has brought no script. */
export function serveCode(builtIn: (files: WorkerFiles) => Promise<Exports>): void {
  runWorker<CodeRequest, CodeResponse>(async (files, _, respond) => {
    Object.assign(globalThis, { Buffer });
    const own = await builtIn(files);
    const modules = new Map<string, Exports>();
    return ({ label, script, limitMs, operation }) => {
      const guard = { limitMs, onProgress: () => respond({ kind: "working" }) };
      try {
        if (script) {
          const module = { exports: {} };
          guarded(guard, () => new Function("module", "exports", script)(module, module.exports));
          modules.set(label, module.exports);
        }
        // A message turns a Buffer into a plain array of bytes.
        if (operation.name === "check") operation.claimant.source = Buffer.from(operation.claimant.source);
        respond({ kind: "done", results: perform(operation, modules.get(label) ?? own, guard) });
      } catch (error) {
        const index = error instanceof CodeFault ? error.index : undefined;
        respond({ kind: "failed", what: messageOf(error), index });
      }
    };
  });
}
