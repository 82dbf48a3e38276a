import { readFileSync } from "node:fs";
import vm from "node:vm";
import { write } from "../../../../files/blocking-io.ts";
import { compile } from "./compile.ts";
import { describeError } from "./describe-error.ts";
import { installNodeStandIns } from "./node-stand-ins.ts";
import { freshRealm, nodeGlobalsMissingFrom } from "./realm.ts";
import { installShellGlobals, makeHost } from "./shell-globals.ts";

const STOP = Symbol("stop");
// What these start may outlive the script's last statement, and so reach the next case.
const DEFERS_WORK = /\b(async|await|Promise|import|Atomics|WebAssembly|FinalizationRegistry)\b/;

let script: vm.Script | undefined;
let standIns: vm.Script | undefined;
let nodeGlobals: string[] | undefined;

export function loadProgram(text: string): string {
  try {
    script = compile(text);
  } catch (error) {
    return `syntax ${JSON.stringify(describeError(error))}`;
  }
  return DEFERS_WORK.test(text) ? "unfit" : "loaded {}";
}

/** One case, in a realm of its own. Only text can enter a realm, so `stdin` is null where it is bytes. */
export function runInRealm([stdin, argv]: [string | null, string[]]): string {
  if (stdin === null) return "unfit";
  let ending: string | undefined;
  const stop = (reason: string): never => {
    ending ??= reason;
    throw STOP;
  };
  const host = makeHost({ stdin: () => stdin, argv, quit: () => stop("exit 0") });
  // The program may catch what stops it; nothing that it prints afterwards counts.
  host.write = (descriptor, text) => (ending ? stop(ending) : write(descriptor, text));
  const realm = freshRealm(host);
  nodeGlobals ??= nodeGlobalsMissingFrom(realm);
  standIns ??= new vm.Script(`(${installNodeStandIns})`);
  standIns.runInContext(realm)(host, nodeGlobals, () => stop("unfit"));
  try {
    script?.runInContext(realm);
  } catch (error) {
    if (!ending) write(2, `Uncaught ${describeError(error)}\n`);
    ending ??= "exit 1";
  }
  return ending ?? "exit 0";
}

/** One case, with the whole of this process to itself. */
export function runInProcess(file: string, argv: string[]): void {
  let stdin: string | undefined;
  const readStdin = () => {
    stdin ??= readFileSync(0, "utf8");
    return stdin;
  };
  installShellGlobals(makeHost({ stdin: readStdin, argv, quit: process.exit.bind(process) }));
  process.argv.splice(1, 1);
  Object.assign(globalThis, { require, module });
  compile(readFileSync(file, "utf8")).runInThisContext();
}
