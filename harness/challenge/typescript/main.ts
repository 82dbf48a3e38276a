// The process that runs one challenge's TypeScript. It answers one request at a time, and ends with its parent.
import { compileFunction } from "node:vm";
import { messageOf } from "../../errors.ts";
import { linesFrom, write } from "../../files/blocking-io.ts";
import { clip } from "../../text/phrases.ts";
import { CodeFault, type Guard, guarded } from "./guard.ts";
import type { CodeRequest, CodeResponse } from "./messages.ts";
import { type Exports, perform } from "./operations.ts";
import { CHANNEL, fromLine, toLine } from "./wire.ts";

const modules = new Map<string, Exports>();
const respond = (response: CodeResponse) => write(CHANNEL, toLine(response));
let strayFault: string | undefined;

async function load(label: string, script: string, guard: Guard): Promise<void> {
  const module: { exports: Exports } = { exports: {} };
  guarded(guard, () => {
    const run = compileFunction(script, ["module", "exports", "require"], { filename: label });
    // The script is bundled, so it only requires Node's own modules.
    run(module, module.exports, require);
  });
  modules.set(label, module.exports);
  // Only golf's own scripts export this, to start their WebAssembly.
  await module.exports.golfLoading;
}

async function answer({ label, script, limitMs, operation }: CodeRequest): Promise<void> {
  const guard = { limitMs, onProgress: () => respond({ kind: "working" }) };
  try {
    if (script !== undefined) await load(label, script, guard);
    const results = perform(operation, modules.get(label) ?? {}, guard);
    // Looked for before anything is awaited, so that even the shortest timer is always seen.
    if (process.getActiveResourcesInfo().includes("Timeout")) throw new CodeFault("left a timer running");
    // Node reports a rejected promise only once this turn of its event loop is over.
    await new Promise(setImmediate);
    if (strayFault) throw new CodeFault(strayFault);
    respond({ kind: "done", results });
  } catch (error) {
    respond({
      kind: "failed",
      what: messageOf(error),
      index: error instanceof CodeFault ? error.index : undefined,
    });
  }
}

const noteStray = (what: string) => (error: unknown) => {
  strayFault ??= `${what} "${clip(messageOf(error), 200)}"`;
};

process.on("unhandledRejection", noteStray("left a promise that was rejected with"));
process.on("uncaughtException", noteStray("left a callback that threw"));

async function serve(): Promise<void> {
  for (const lines of linesFrom(CHANNEL))
    for (const line of lines) await answer(fromLine(line) as CodeRequest);
}

// Challenge code may have replaced process.exit, or left something that would keep this process alive.
void serve().finally(() => process.kill(process.pid, "SIGKILL"));
