import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { lacksBrowser, startBrowser } from "../testing/browser.ts";
import { consoleIn, signInLinkOf } from "../testing/console.ts";
import { makeContest, sumFiles } from "../testing/contest.ts";
import { rankedOn } from "../testing/luck.ts";
import { lacksNginx, startTlsProxy } from "../testing/nginx.ts";
import { freePort, lacksRedis, startRedis, startWorker } from "../testing/redis.ts";
import { eventually, startServer } from "../testing/server.ts";

test.skipIf(lacksBrowser || lacksNginx || lacksRedis)(
  "one console, behind TLS, runs a contest and its refuting through a crash of the server, Redis and the worker",
  async () => {
    const root = makeContest({
      "contest.json": { opens: "later", finalCases: 0 },
      ...sumFiles({ random: 10 }),
    });
    const [redis, port] = [await startRedis(), await freePort()];
    const site = await startTlsProxy(`http://127.0.0.1:${port}`);
    const args = ["--port", String(port), "--proxy", ...redis.queue];
    const [first, worker, { visit }] = await Promise.all([
      startServer(root, args),
      startWorker(root, redis),
      startBrowser(),
    ]);
    const open = (url) => visit(url, { ignoreHTTPSErrors: true });
    const { page, tab, row, region, press, confirm, said } = consoleIn(
      await open((await signInLinkOf(first)).replace(first.url, site)),
    );
    await region("Time").getByText("Opens when you open the contest").waitFor();

    const [ada, spectator] = [await first.join("ada"), await open(site)];
    await spectator.getByText("Not open yet").waitFor();
    expect((await first.send(ada, "sum", "js", "(a,b)=>a+b")).status).toBe(404);
    await press(region("Time"), "Open now");
    await confirm("Open now");
    await said("The contest is open.");
    await spectator.locator("#challenges").getByRole("link", { name: /sum/ }).first().waitFor();
    await first.submit(ada, "sum", "js", "(a,b)=>a%1e4+b");
    await first.submit(ada, "sum", "js", "(a,b)=>a+b// longer");
    await first.request("/api/refutations", { token: ada, body: { challenge: "sum", input: "[10001,1]" } });

    await worker.stop("SIGKILL");
    await tab("Refutations");
    await press(row("10001"), "Approve");
    await confirm("Approve");
    await said("running on it");
    await first.send(await first.join("bob"), "sum", "js", "(a,b)=>b+a");
    await Promise.all([first.stop("SIGKILL"), redis.kill()]);
    await tab("Overview");
    await page.getByText("The server cannot be reached").waitFor();

    const [second] = await Promise.all([startServer(root, args), startRedis(redis.port)]);
    await tab("Refutations");
    await tab("Overview");
    await region("Queue").getByText("bob").waitFor();
    expect(await rankedOn(second)).toEqual(["ada 14"]);
    await startWorker(root, redis);
    await eventually(async () => (await rankedOn(second)).join() === "bob 10,ada 19");
    await tab("Refutations");
    await row("10001").getByText("It broke ada").waitFor();

    await tab("Submissions");
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download all as CSV")]);
    expect(readFileSync(await download.path(), "utf8").match(/,bob,.*/g)).toEqual([
      expect.stringContaining(",pass,"),
    ]);
  },
);
