// JavaScript in a worker. Node's driver finds and calls the functions, and compiles the programs.

import { compile } from "../../../languages/drivers/javascript/runtime/compile.ts";
import { describeError } from "../../../languages/drivers/javascript/runtime/describe-error.ts";
import { call, load } from "../../../languages/drivers/javascript/runtime/functions.ts";
import {
  installShellGlobals,
  makeHost,
} from "../../../languages/drivers/javascript/runtime/shell-globals.ts";
import { lenientTextOf, utf8 } from "../../../text/utf8.ts";
import { serveSessions } from "../inside/driver.ts";
import { clearTimers, idle, TIMERS } from "../inside/event-loop.ts";
import { rememberRealm } from "../inside/fresh-realm.ts";
import { nodeGlobals } from "../inside/node-globals.ts";
import { write } from "../inside/output.ts";

const STOP = Symbol("stop");

let program: ReturnType<typeof compile> | undefined;
let restoreRealm: (() => boolean) | undefined;

function loadProgram(text: string): string {
  try {
    program = compile(text);
    return "loaded {}";
  } catch (error) {
    return `syntax ${JSON.stringify(describeError(error))}`;
  }
}

function end(): boolean {
  clearTimers();
  return restoreRealm?.() === true;
}

async function run([given, argv]: [string | number[], string[]]): Promise<string> {
  let status: number | undefined;
  const finish = (code: number) => {
    status ??= code;
    clearTimers();
  };
  const exit = (code: number) => {
    finish(code);
    throw STOP;
  };
  const fail = (error: unknown) => {
    if (status === undefined && typeof error !== "symbol") write(2, `Uncaught ${describeError(error)}\n`);
    finish(1);
  };
  // The program may catch what stops it; nothing that it prints afterwards counts.
  const print = (descriptor: number, data: string | Uint8Array) =>
    status === undefined ? write(descriptor, data) : exit(status);
  const stdin = typeof given === "string" ? utf8(given) : Uint8Array.from(given);
  const node = nodeGlobals({ stdin, argv, write: print, exit });
  Object.assign(globalThis, node, { module: { exports: {} } });
  const host = makeHost({ stdin: () => lenientTextOf(stdin), argv, quit: node.process.exit });
  installShellGlobals({ ...host, write: print });
  try {
    program?.runInThisContext();
  } catch (error) {
    fail(error);
  }
  await idle(fail);
  return `${end() ? "exit" : "spent"} ${Number(status ?? node.process.exitCode) & 255}`;
}

serveSessions(async () => {
  const exit = () => {
    throw "process.exit() was called";
  };
  Object.assign(globalThis, TIMERS, { Buffer, global: globalThis });
  const HANDLERS = { load, program: loadProgram, run };
  return {
    begin() {
      restoreRealm ??= rememberRealm();
      Object.assign(globalThis, nodeGlobals({ stdin: new Uint8Array(), argv: [], write, exit }));
    },
    answer(request) {
      if (request.startsWith("call ")) return call(request);
      const verb = request.slice(0, request.indexOf(" ")) as keyof typeof HANDLERS;
      return HANDLERS[verb](JSON.parse(request.slice(verb.length)));
    },
    end,
  };
});
