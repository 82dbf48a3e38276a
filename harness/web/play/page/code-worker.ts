// The page's side of a worker that runs a challenge's TypeScript or an image decoder. No solution shares it.
import type { AskCode, CodeResponse } from "../../../challenge/typescript/messages.ts";
import { grouped } from "../../../text/phrases.ts";
import type { WorkerKind } from "../runtimes.ts";
import type { FrameWorker, Workers } from "./workers.ts";

type Outcome = Awaited<ReturnType<AskCode>>;

/** The code reports that it is working only between its calls, and a few times a second. */
const GRACE_MS = 500;

function outcomeFrom({ port }: FrameWorker, limitMs: number): Promise<Outcome> {
  return new Promise((resolve) => {
    const late = { kind: "failed", what: `did not finish within ${grouped(limitMs)} ms` };
    let timer = setTimeout(resolve, limitMs + GRACE_MS, late);
    port.onmessage = ({ data }: { data: CodeResponse }) => {
      clearTimeout(timer);
      if (data.kind === "working") timer = setTimeout(resolve, limitMs + GRACE_MS, late);
      else resolve(data);
    };
  });
}

/** Requests take turns. The worker starts with the first, and again after a failure. */
export function codeWorker(workers: Workers, kind: () => Promise<WorkerKind>): AskCode {
  let running: { worker: FrameWorker; loaded: Set<string> } | undefined;
  let turn: Promise<unknown> = Promise.resolve();
  const ask: AskCode = async (request) => {
    if (!running || (await running.worker.isLost()))
      running = { worker: await workers.start(await kind()), loaded: new Set() };
    const { worker, loaded } = running;
    worker.port.postMessage(loaded.has(request.label) ? { ...request, script: undefined } : request);
    loaded.add(request.label);
    const outcome = await outcomeFrom(worker, request.limitMs);
    if (outcome.kind === "done") return outcome;
    running = undefined;
    worker.stop();
    return outcome;
  };
  return (request) => {
    const outcome = turn.then(() => ask(request));
    turn = outcome.catch(() => {});
    return outcome;
  };
}
