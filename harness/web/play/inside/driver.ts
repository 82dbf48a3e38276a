// The part of a worker that is the same for every language.
import type { FromDriver, Launch, ToDriver, WorkerFiles } from "../messages.ts";
import { beginOutput, endRequest } from "./output.ts";
import { runWorker } from "./worker.ts";

/** A language's driver in a worker. It serves one session after another, and prints with `write` of output.ts. */
export interface Interpreter {
  begin(launch: Launch): void;
  /** Gives the reply to a request, as docs/architecture.md lists them. A session has one `load`. */
  answer(request: string): string | Promise<string>;
  /** Undoes all that the session did. If it cannot, the worker is ended. */
  end(): boolean;
}

/** What `start` adds to `shared` is among the files of the language's later workers. */
export function serveSessions(
  start: (files: WorkerFiles, shared: WorkerFiles) => Promise<Interpreter>,
): void {
  runWorker<ToDriver, FromDriver>(async (files, shared, send) => {
    const interpreter = await start(files, shared);
    return async (message) => {
      if (message.kind === "end") return send({ kind: "ended", isReusable: interpreter.end() });
      if (message.kind === "begin") {
        beginOutput(Number.POSITIVE_INFINITY, () => {});
        interpreter.begin(message.launch);
        return beginOutput(message.launch.outputBytes, (written) => send({ kind: "written", ...written }));
      }
      const { requests } = message;
      for (let index = 0; index < requests.length; index++) {
        let line: string;
        try {
          const answer = interpreter.answer(requests[index] as string);
          line = typeof answer === "string" ? answer : await answer;
        } catch {
          // The solution has broken something that its driver needs.
          line = "died 1";
        }
        const written = endRequest();
        send(written.stdout || written.stderr ? { kind: "reply", line, ...written } : line);
      }
    };
  });
}
