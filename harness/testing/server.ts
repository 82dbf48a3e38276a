import { setTimeout as sleep } from "node:timers/promises";
import { startGolf } from "./command.ts";
import { SANDBOX } from "./tools.ts";

export const JOIN_CODE = "fore";

/** Asks until the answer is truthy, and gives it. */
export async function eventually(ask, limitMs = 120_000) {
  for (const deadline = Date.now() + limitMs; Date.now() < deadline; await sleep(25)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`Never came true: ${ask}`);
}

/** Starts a command that runs until it is stopped, and waits for `announcement` on its stdout. */
export async function startService(root, args, announcement, options = {}) {
  const sandbox = args.includes("--sandbox") ? [] : SANDBOX;
  const started = startGolf(root, [...args, ...sandbox], options);
  const [announced] = await eventually(() => {
    if (started.child.exitCode !== null) throw new Error(`golf ${args[0]} ended: ${started.output.stderr}`);
    return announcement.exec(started.output.stdout);
  });
  const stop = (signal = "SIGTERM") => {
    started.child.kill(signal);
    return started.done;
  };
  return { ...started, announced, stop };
}

/** Starts the built server on a free port, until the test ends. `url` has no final slash. */
export async function startServer(root, args = [], options = {}) {
  const port = args.includes("--port") ? [] : ["--port", "0"];
  const service = await startService(
    root,
    ["serve", ...port, "--join-code", JOIN_CODE, ...args],
    /http:\S+(?=\n)/,
    options,
  );
  const url = service.announced;

  /** A body makes it a POST, and is sent as JSON unless it is text. */
  async function request(path, { token = undefined, body = undefined, headers = {} } = {}) {
    const response = await fetch(url + path, {
      method: body === undefined ? "GET" : "POST",
      headers: { ...(token && { authorization: `Bearer ${token}` }), ...headers },
      body: typeof body === "object" ? JSON.stringify(body) : body,
    });
    const text = await response.text();
    const json = response.headers.get("content-type")?.includes("json") ? JSON.parse(text) : undefined;
    return { status: response.status, headers: response.headers, text, json };
  }

  /** Polls a check or a submission until it has its reply. */
  const replyTo = (token, id, kind = "submissions") =>
    eventually(async () => {
      const reply = await request(`/api/${kind}/${id}`, { token, headers: { prefer: "wait=5" } });
      return reply.status !== 202 && reply;
    });

  const post =
    (kind, headers = {}) =>
    (token, challenge, language, source, more = {}) =>
      request(`/api/${kind}`, { token, headers, body: { challenge, language, source, ...more } });

  const judged =
    (kind) =>
    async (token, ...solution) => {
      const reply = await post(kind)(token, ...solution);
      return reply.status === 202 ? replyTo(token, reply.json.id, kind) : reply;
    };

  return {
    ...service,
    url,
    request,
    replyTo,
    /** Gives the new golfer's token. */
    join: async (name) => (await request("/api/join", { body: { name, code: JOIN_CODE } })).json.token,
    /** These three take `(token, challenge, language, source, options)`. `send` submits without waiting for a verdict. */
    check: judged("checks"),
    submit: judged("submissions"),
    send: post("submissions", { prefer: "wait=0" }),
    scoreboard: async () => (await request("/api/scoreboard")).json,
  };
}
