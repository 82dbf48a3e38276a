#!/usr/bin/env node
// Starts the bundled command from V8's compiled form of it, which saves over a third of a short command's time.
// V8 refuses a cache from another version of Node, and then compiles the text as usual.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";

// A golfer runs `check` most often, so it has a smaller bundle, which leaves out the other commands.
const bundle = process.argv[2] === "check" ? "check" : "command";
const filename = join(__dirname, `${bundle}.cjs`);
const cacheFile = join(__dirname, `${bundle}.v8`);
const isRecording = process.env.GOLF_RECORD_CODE_CACHE !== undefined;

function readCache(): Buffer | undefined {
  try {
    return readFileSync(cacheFile);
  } catch {
    return undefined;
  }
}

const script = new Script(readFileSync(filename, "latin1"), { filename, cachedData: readCache() });
if (isRecording) process.on("exit", () => writeFileSync(cacheFile, script.createCachedData()));
script.runInThisContext()(require, __filename, __dirname);
