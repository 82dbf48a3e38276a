import { existsSync, readdirSync } from "node:fs";
import { kernelFile } from "../sandbox/kernel-file.ts";

/** The command lines that mention `text`, such as the temporary folder that a test gave the command. */
export const processesMentioning = (text) =>
  (existsSync("/proc") ? readdirSync("/proc") : [])
    .filter((name) => /^\d+$/.test(name))
    .map((pid) => kernelFile(`/proc/${pid}/cmdline`))
    .filter((line) => line.includes(text));
