import { once } from "node:events";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { readIfPresent } from "../files/read.ts";
import { which } from "../sandbox/which.ts";
import { ANSWER } from "./checking.ts";
import { medians, type Row, runNode, type Workbench } from "./measure.ts";

const ROUNDS = 11;
const TYPES: Record<string, string> = { html: "text/html", js: "text/javascript", css: "text/css" };

async function hostOf(folder: string) {
  const server = createServer(({ url = "" }, response) => {
    const type = TYPES[url.split(".").at(-1) ?? ""] ?? "application/octet-stream";
    response.setHeader("content-type", type).end(readIfPresent(join(folder, url)));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
}

/** It runs in the page, and gives the time from the press to the verdict. */
function timeRun(): Promise<number> {
  const [result, started] = [document.getElementById("result") as HTMLElement, performance.now()];
  document.getElementById("run")?.click();
  return new Promise((resolve, reject) => {
    new MutationObserver(() => {
      if (result.querySelector("[data-verdict=pass]")) resolve(performance.now() - started);
      else if (!result.querySelector(".waiting")) reject(new Error(String(result.textContent)));
    }).observe(result, { childList: true, subtree: true });
  });
}

/** Each round is the first Run on a page that has just been loaded, after a moment's typing. */
export async function playRows({ golf, repository, folder }: Workbench): Promise<Row[]> {
  const challenge = "challenges/floor-tiling";
  cpSync(join(repository, challenge), join(folder, challenge), { recursive: true });
  const answer = readFileSync(join(repository, ANSWER), "utf8");
  writeFileSync(join(folder, "answer.js"), answer);
  runNode([golf, "site", "--play", "--out", "site"], folder);
  const check = [golf, "check", "floor-tiling", "answer.js", "--sandbox", "required"];
  runNode(check, folder);

  const server = await hostOf(join(folder, "site"));
  const { chromium } = await import("playwright-core");
  const browser = await chromium.launch({ executablePath: which("chromium-headless-shell") });
  try {
    const [runs, checks]: [number[], number[]] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      const page = await browser.newPage();
      await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/${challenge}/index.html`);
      await page.locator(".cm-content").fill(answer);
      await page.waitForTimeout(1000);
      runs.push(await page.evaluate(timeRun));
      await page.close();
      checks.push(...(await medians(1, { run: () => runNode(check, folder) })));
    }
    const median = (times: number[]) => times.sort((a, b) => a - b)[ROUNDS >> 1] ?? Number.NaN;
    return [
      {
        work: "Run to verdict in an exported page, floor-tiling, JavaScript function",
        baseline: "cold check",
        measuredMs: median(runs),
        baselineMs: median(checks),
        target: { atMost: 1 },
      },
    ];
  } finally {
    await browser.close();
    server.close();
  }
}
