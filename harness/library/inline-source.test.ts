import { join, relative } from "node:path";
import { expect, test } from "vitest";
import { check, InputError, openContest, sizeOf, submit, Watch } from "../index.ts";
import { makeContest } from "../testing/contest.ts";
import { lacksLanguage } from "../testing/tools.ts";

const checkAdd = (request, root = makeContest()) =>
  check(openContest(root), { challenge: "add", ...request });

test.for([
  ["text", { language: "python", source: "lambda a,b:a+b\n" }, 14],
  ["bytes", { language: "py", source: new TextEncoder().encode("lambda a,b:a+b") }, 14],
  ["base64", { lang: "js", sourceBase64: btoa("(a,b)=>a+b") }, 10],
  ["text with a file's name", { file: "none.js", source: "(é,b)=>é+b" }, 12],
  ["TypeScript", { language: "typescript", source: "(a: number, b: number) => a + b" }, 10],
])("a source given as %s passes", async ([, request, bytes], { skip }) => {
  skip(await lacksLanguage(request.language ?? "js"));
  expect(await checkAdd(request)).toMatchObject({ verdict: "pass", bytes });
});

test.for([
  [{}, '"request.file" is missing'],
  [{ source: "x" }, '"request.language" is missing'],
  [{ language: "pyton", source: "x" }, 'Did you mean "python"?'],
  [{ language: "js", source: "x", sourceBase64: "eA==" }, "Give either"],
  [{ language: "js", sourceBase64: "!" }, "is not base64"],
  [{ language: "js", source: "\ud800" }, "half a surrogate pair"],
])("%j is refused", async ([request, message]) => {
  const error = await checkAdd(request).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toContain(message);
});

test.skipIf(await lacksLanguage("python"))(
  "an empty source is judged, and a broken one is a verdict",
  async () => {
    expect(await checkAdd({ language: "python", source: "" })).toMatchObject({ bytes: 0, failure: {} });
    expect((await checkAdd({ language: "ts", source: "(a: number" })).verdict).toBe("compile-error");
  },
);

test("a source with no file cannot import from the working folder, and one with a file can", async () => {
  const path = `./${relative(".", join(import.meta.dirname, "../text/phrases.ts"))}`;
  const source = `import { signed } from ${JSON.stringify(path)}; export default (a, b) => +signed(a + b);`;
  expect((await checkAdd({ file: "none.ts", source })).verdict).toBe("pass");
  await expect(checkAdd({ language: "ts", source })).rejects.toThrow(/Could not resolve/);
});

test.skipIf(await lacksLanguage("python"))("submit and sizeOf take text too", async () => {
  const request = { challenge: "add", language: "python", source: "lambda a,b:a+b", golfer: "ada" };
  expect(await submit(openContest(makeContest()), request)).toMatchObject({
    rank: 1,
    file: expect.stringMatching(/\.py$/),
  });
  expect(sizeOf("é")).toEqual({ bytes: 2, chars: 1 });
});

test.skipIf(await lacksLanguage("python"))(
  "Watch.start takes `language`, and calls the listener's methods on the listener",
  async () => {
    const root = makeContest({ answer: "lambda a,b:a+b" });
    class Listener {
      #resolve;
      #reject;
      first = new Promise((resolve, reject) => {
        [this.#resolve, this.#reject] = [resolve, reject];
      });
      onReport(report) {
        this.#resolve(report);
      }
      onError(message) {
        this.#reject(message);
      }
    }
    const listener = new Listener();
    const request = { challenge: "add", file: join(root, "answer"), language: "python" };
    const watch = await Watch.start(openContest(root), request, listener);
    expect(await listener.first).toMatchObject({ verdict: "pass", language: "python" });
    await watch.close();
  },
);
