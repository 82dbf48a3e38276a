// The languages that a page can run. Another needs an entry here, and a worker in runtimes/.
import { plans as javascriptPlans } from "../../languages/drivers/javascript/plans.ts";
import { driver as python } from "../../languages/drivers/python/driver.ts";
import { drawsFromStart } from "../../languages/drivers/python/plans.ts";
import type { Driver, Language, PlanInput } from "../../languages/language.ts";
import javascriptWorker from "./runtimes/javascript.ts?script";
import pythonWorker from "./runtimes/python.ts?script";

/** Files of an npm package, which an export carries in a folder of that package's name. */
export interface Carried {
  package: string;
  files: string[];
}

export interface WorkerKind {
  /** Names it to the golfer while it loads. */
  title: string;
  script: string;
  carries?: Carried;
}

export interface Runtime extends WorkerKind {
  /** Its plans give the requests for the worker. */
  driver: Driver & Pick<Language, "plans">;
  /** How it differs from the real judge's, as a sentence. */
  caveat: string;
  /** Why this source may fail here though the real judge would pass it, in words that follow "could not judge". */
  cannotJudge?(given: Pick<PlanInput, "text" | "isSampled">): string | undefined;
  /** A little over the time that a program takes to start each case, and that a function takes to load. */
  startupMs: number;
  compilingMs: number;
}

export const RUNTIMES: Record<string, Runtime> = {
  javascript: {
    title: "JavaScript",
    script: javascriptWorker,
    driver: { plans: javascriptPlans, truthy: Boolean },
    caveat: "JavaScript runs on this browser's engine, with a shallower stack and little of Node.",
    startupMs: 2,
    compilingMs: 20,
  },
  python: {
    title: "Python",
    script: pythonWorker,
    driver: python as Runtime["driver"],
    carries: {
      package: "pyodide",
      files: ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"],
    },
    caveat: "Python runs on Pyodide, a 32-bit build with a shallower stack.",
    cannotJudge: (given) =>
      drawsFromStart(given)
        ? "chance that comes from an address, a hash or the order of a set, which are the same in every run here"
        : undefined,
    startupMs: 10,
    compilingMs: 100,
  },
};

/** A contest's own language is not ours, whatever its id. */
export const runtimeOf = ({ id, definition }: Pick<Language, "id" | "definition">): Runtime | undefined =>
  !definition && Object.hasOwn(RUNTIMES, id) ? RUNTIMES[id] : undefined;

export const RESVG: Carried = { package: "@resvg/resvg-wasm", files: ["index_bg.wasm"] };
