import { once, setMaxListeners } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { getRequestListener } from "@hono/node-server";
import type { Contest } from "../contest/contest.ts";
import { withPeopleLock } from "../contest/people/lock.ts";
import { hasAllLinks, KEPT_LINKS, newOrganiserToken } from "../contest/people/organiser-tokens.ts";
import { Tokens } from "../contest/people/tokens.ts";
import { markServed } from "../contest/served.ts";
import { codeOf, InputError, messageOf } from "../errors.ts";
import { findSandbox } from "../sandbox/availability.ts";
import { plural } from "../text/phrases.ts";
import { signInPath } from "../web/console/paths.ts";
import { addressesOf, publicAddresses } from "./addresses.ts";
import { createApp } from "./app.ts";
import { LiveContest } from "./board/live-contest.ts";
import type { Snapshot } from "./board/snapshot.ts";
import { SubmissionQueue } from "./intake/submission-queue.ts";
import { keptJoinCode } from "./join-code.ts";
import { FurtherJudging } from "./judging/further-judging.ts";
import { LocalJudges } from "./judging/local-judges.ts";
import { requireUsableQueue } from "./judging/redis.ts";
import { Rescorer } from "./judging/rescorer.ts";
import type { RunningServer, ServerSettings } from "./settings.ts";
import { Subprocess } from "./subprocess.ts";

async function listen(server: Server, { host, port }: ServerSettings) {
  try {
    await once(server.listen({ host, port, backlog: 2048 }), "listening");
  } catch (error) {
    const cause = codeOf(error) === "EADDRINUSE" ? "it is in use" : messageOf(error);
    throw new InputError(`Cannot listen on port ${port} of ${host}: ${cause}. Change --port or --host.`);
  }
  return addressesOf(host, server.address() as AddressInfo);
}

export async function startServer(contest: Contest, settings: ServerSettings): Promise<RunningServer> {
  const { root } = contest;
  const { sandbox, queue, proxy: isProxied = false, log } = settings;
  const outside = settings.publicUrl === undefined ? undefined : publicAddresses(settings.publicUrl);
  if (queue !== undefined) await requireUsableQueue(queue);
  const place = { root, sandbox };
  const store = new Subprocess("store", place);
  const { problem } = await findSandbox(sandbox);
  if (problem) log(`Running without a sandbox: ${problem}.`);
  const joinCode = settings.joinCode ?? keptJoinCode(root);
  const redis = queue === undefined ? undefined : await import("./judging/redis-judges.ts");
  const server = createServer({ requestTimeout: 60_000, keepAliveTimeout: 65_000 });
  async function open() {
    const snapshot = (await store.call("look", true)) as Snapshot;
    return { snapshot, ...(await listen(server, settings)), ...outside, unmark: markServed(root) };
  }
  const { snapshot, url, ownUrl, addresses, unmark } = await open().catch(async (error) => {
    server.close();
    await store.close();
    throw error;
  });

  // Nothing is awaited from here until the handler is in place: Node would leave a request that came first unanswered.
  const live = new LiveContest(contest, snapshot, store, log);
  const judges = redis ? new redis.RedisJudges(queue as string, log) : new LocalJudges(place, settings.slots);
  const submissions = new SubmissionQueue(live, judges, log);
  const stop = new AbortController();
  const stopping = stop.signal;
  setMaxListeners(0, stopping);
  const app = createApp({ live, submissions, tokens: new Tokens(root), joinCode, isProxied, stopping, log });
  server.on("request", getRequestListener(app.fetch));
  const resumed = submissions.resume();
  if (resumed) log(`Judging ${plural(resumed, "submission")} from the inbox.`);

  const rescorer = new Rescorer(live, place, log);
  new FurtherJudging(live, judges, submissions.turns, stopping, log);

  async function close(): Promise<void> {
    const closed = once(server.close(), "close");
    submissions.close();
    stop.abort();
    // The replies that the abort released go out before their connections are closed.
    const drained = sleep(50).then(() => server.closeIdleConnections());
    await Promise.all([
      judges.close(),
      rescorer.close(),
      live.close(),
      drained,
      Promise.race([closed, sleep(1000)]),
    ]);
    server.closeAllConnections();
    await store.close();
    unmark();
  }
  // Only now, so that failed starts do not use up the links of a server that is running.
  const organiserToken = await withPeopleLock(root, () => {
    if (hasAllLinks(root))
      log(`The oldest link to the console has ended. The latest ${KEPT_LINKS} stay good.`);
    return newOrganiserToken(root, "links");
  }).catch(async (error) => {
    await close();
    throw error;
  });
  const consoleUrl = `${ownUrl}/${signInPath(organiserToken)}`;
  return { url, joinCode, consoleUrl, organiserToken, addresses, close };
}
