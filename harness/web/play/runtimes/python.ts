// Python in a worker, on Pyodide. It runs the same driver as CPython does, with a saved image in place of a fork.
import channel from "../../../languages/drivers/python/channel.py?raw";
import { CPYTHON } from "../../../languages/drivers/python/driver.ts";
import functions from "../../../languages/drivers/python/functions.py?raw";
import { maxDepthOf } from "../../../languages/drivers/python/plans.ts";
import programs from "../../../languages/drivers/python/programs.py?raw";
import start from "../../../languages/drivers/python/start.py?raw";
import { serveSessions } from "../inside/driver.ts";
import { type Image, Process } from "../inside/emscripten.ts";
import { write } from "../inside/output.ts";
import { startPyodide } from "../inside/pyodide.ts";
import type { Launch } from "../messages.ts";
import setUp from "./python.py?raw";

const TOO_DEEP = "RecursionError: the browser's stack is full. It is shallower than the real judge's";

serveSessions(async (files, shared) => {
  const python = await startPyodide(files, shared);
  const process = new Process(python);
  const sources = { golf_interpreter: CPYTHON.module, golf_channel: channel, functions, programs, start };
  const entryPoint = Number(
    process.exchange(JSON.stringify(sources), () =>
      python._PyRun_SimpleString(python.stringToNewUTF8(setUp)),
    ),
  );
  const ask = (request: string) => process.exchange(request, () => python._PyObject_CallNoArgs(entryPoint));
  const pristine = process.save();
  let launch: Launch;
  let loaded: Image | undefined;

  /** The interpreter did not return, so its state is lost. */
  function afterCrash(error: unknown, request: string): string {
    const status = process.exitStatusIn(error);
    const cause = /stack|recursion/i.test(String(error)) ? TOO_DEEP : `Pyodide failed: ${String(error)}`;
    if (status === undefined && typeof error !== "symbol") write(2, `${cause}\n`);
    if (request.startsWith("run")) return `${process.hasLeftFiles() ? "spent" : "exit"} ${status ?? 1}`;
    if (status !== undefined) return `died ${status}`;
    if (request.startsWith("call")) return `error ${JSON.stringify(cause)}`;
    return launch.kind === "program"
      ? `syntax ${JSON.stringify(cause)}`
      : `loaded ${JSON.stringify({ error: cause })}`;
  }

  return {
    begin(given) {
      [launch, loaded] = [given, undefined];
      process.limitMemory(launch.memoryMiB);
      python.FS.writeFile("/box/solution.py", launch.source);
      ask(`begin ${JSON.stringify([`${launch.kind}s`, maxDepthOf(launch, CPYTHON), launch.hidesSource])}`);
    },
    answer(request) {
      try {
        const reply = ask(request);
        loaded ??= process.save();
        return reply;
      } catch (error) {
        // A program always ends so, by the `_exit` of what the driver takes for its fork.
        if (loaded) process.restore(loaded);
        return afterCrash(error, request);
      }
    },
    end() {
      process.restore(pristine);
      return !process.hasLeftFiles() && !process.hasGrownLarge();
    },
  };
});
