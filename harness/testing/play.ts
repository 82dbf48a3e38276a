// A playable export on a plain static host, and ways to use it in either browser.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { golf } from "./command.ts";
import { tempFolder } from "./contest.ts";
import judgeScript from "./play-judge.ts?script";

export const BROWSERS = ["chromium", "firefox-esr"];

const SUB_PATH = "/class/golf/";
/** Like many hosts, it knows neither .wasm nor .mjs. */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** Serves a folder under a sub-path with no special headers, until the test ends. `asked` lists every request. */
export async function hostFolder(folder) {
  const asked = [];
  const server = createServer(async ({ url }, response) => {
    asked.push(url);
    const path = decodeURIComponent(new URL(url, "http://host").pathname);
    const body =
      path.startsWith(SUB_PATH) &&
      (await readFile(join(folder, path.slice(SUB_PATH.length))).catch(() => {}));
    response.writeHead(body ? 200 : 404, {
      "content-type": TYPES[extname(path)] ?? "application/octet-stream",
    });
    response.end(body || "");
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => server.close().closeAllConnections());
  const base = `http://127.0.0.1:${server.address().port}${SUB_PATH}`;
  return { base, asked, pageOf: (challenge) => `${base}challenges/${challenge}/index.html` };
}

/** Exports with the built command, and serves that. */
export async function hostPlayable(root, options = []) {
  const out = tempFolder();
  expect(await golf(root, ["site", "--play", "--out", out, ...options])).toMatchObject({ status: 0 });
  return hostFolder(out);
}

/** Gives a function that judges a source with the judge of this playable page, for any challenge of its export. */
export async function judgeIn(page) {
  await page.evaluate(judgeScript);
  return async (challenge, language, source, options = {}) => {
    const body = { challenge, language, sourceBase64: Buffer.from(source).toString("base64"), ...options };
    return JSON.parse(await page.evaluate((sent) => globalThis.judgeInPage(sent), body));
  };
}
