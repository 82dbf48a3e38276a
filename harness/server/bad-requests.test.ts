import { expect, test } from "vitest";
import { makeContest, sumFiles } from "../testing/contest.ts";
import { startServer } from "../testing/server.ts";

const good = { challenge: "add", language: "js", source: "(a,b)=>a+b" };

test("a malformed request gets 400 with the reason, and an oversized one 413", async () => {
  const root = makeContest({
    "contest.json": { languages: ["js", "c"] },
    ...sumFiles({ limits: { sourceKiB: 1 } }),
  });
  const server = await startServer(root);
  const token = await server.join("ada");
  const refusals = [
    ["{", 400, "not JSON"],
    ["[]", 400, "object"],
    [{ ...good, challenge: undefined }, 400, '"challenge" is missing'],
    [{ ...good, source: 5 }, 400, '"source" must be text'],
    [{ ...good, source: "\ud800" }, 400, "surrogate"],
    [{ ...good, sourceBase64: "" }, 400, "either"],
    [{ ...good, source: undefined, sourceBase64: "a*b" }, 400, "not base64"],
    [{ ...good, sandbox: "off" }, 400, 'unknown key "sandbox"'],
    [{ ...good, language: "javascrpt" }, 400, '"javascript"'],
    [{ ...good, language: "python" }, 400, "does not allow"],
    [{ ...good, flags: "a\nb" }, 400, "one line"],
    [{ ...good, entry: "g" }, 400, "no function of that name"],
    [{ ...good, format: "grid" }, 400, "Unknown format"],
    [{ ...good, challenge: "../challenges/add" }, 404, "No such challenge"],
    [{ ...good, challenge: "sum", source: good.source.padEnd(1025) }, 413, "sourceKiB"],
    [{ ...good, source: " ".repeat(2 ** 21) }, 413, "1,024 KiB"],
  ];
  for (const [body, status, reason] of refusals) {
    const reply = await server.request("/api/submissions", { token, body, headers: { prefer: "wait=30" } });
    expect(reply).toMatchObject({ status, json: { error: expect.stringContaining(reason) } });
  }
  const unannounced = await fetch(`${server.url}/api/join`, {
    method: "POST",
    body: new Blob([" ".repeat(5000)]).stream(),
    duplex: "half",
  });
  expect(unannounced.status).toBe(413);
  expect((await server.submit(token, "sum", "js", good.source.padEnd(1024))).json.verdict).toBe("pass");
});

test("every reply has the security headers, and no path reaches the disk", async () => {
  const server = await startServer(makeContest());
  const paths = [
    "/challenges/add/cases.json",
    "/.golf/.gitignore",
    "/..%2fcontest.json",
    "/%ff",
    "/api/nothing",
  ];
  for (const path of ["/", "/challenges/add/", "/api/scoreboard", ...paths]) {
    const { status, headers } = await server.request(path);
    expect([path, status]).toEqual([path, paths.includes(path) ? 404 : 200]);
    expect(headers.get("content-security-policy")).toContain("default-src");
    expect(headers.get("x-content-type-options")).toBe("nosniff");
  }
});
