import { mkdirSync } from "node:fs";
import { shellWord } from "../text/shell.ts";
import type { Sandbox } from "./sandbox.ts";
import { measure, type ProcessFilter, sessionFilter } from "./usage.ts";

/** The limits on time, memory and output hold, but nothing is hidden. */
export const NO_SANDBOX: Sandbox = {
  kind: "none",
  enclose({ box }, workPath) {
    mkdirSync(workPath);
    let pickOurs: ProcessFilter | undefined;
    return {
      prefix: [],
      // A limit on processes would count all of the user's.
      prelude: `box=${shellWord(box.files)} isolated=`,
      home: workPath,
      cwd: workPath,
      descriptors: [],
      endsWhole: false,
      usage(pid) {
        pickOurs ??= sessionFilter(pid);
        return measure("/proc", pickOurs);
      },
    };
  },
};
