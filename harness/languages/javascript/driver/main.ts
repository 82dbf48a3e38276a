// Runs inside the sandbox.
import { reply, requests } from "./channel.ts";
import { call, load, prepareRealm } from "./functions.ts";
import { loadProgram, runInProcess, runInRealm } from "./programs.ts";

const HANDLERS = { load, program: loadProgram, run: runInRealm };

async function serve(): Promise<void> {
  process.on("unhandledRejection", () => {});
  for (const request of requests(prepareRealm)) {
    const verb = request.slice(0, request.indexOf(" "));
    const handler = HANDLERS[verb as keyof typeof HANDLERS];
    const answer = verb === "call" ? call(request) : handler(JSON.parse(request.slice(verb.length)));
    reply(typeof answer === "string" ? answer : await answer);
  }
}

const [file, ...argv] = process.argv.slice(2);
if (file) runInProcess(file, argv);
else void serve();
