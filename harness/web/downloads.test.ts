import { expect, test } from "vitest";
import { openContest } from "../index.ts";
import { makeContest, tempFolder } from "../testing/contest.ts";
import { exportAt, store } from "../testing/site.ts";
import { loadSite } from "./site.ts";

test.each([
  ["'\xe9'", "\\xE9"],
  ["a\0b", "\\x00"],
  ["a\r\nb\n", "\\r"],
  ["<script>alert(1)</script>", "&lt;script&gt;"],
])("the source %j is shown, and downloads byte for byte as an inert file", async (bytes, shown) => {
  const root = makeContest({ "contest.json": { sources: "public" } });
  const source = Buffer.from(bytes, "latin1");
  const { id } = store(root, "ada", "add", "js", source);
  const path = `golfers/ada/add/${id}.bin`;

  const files = await exportAt(root, tempFolder());
  expect(files[path]).toBe(bytes);
  expect(files["golfers/ada/add/javascript.html"]).toContain(shown);
  expect(files["golfers/ada/add/javascript.html"]).toContain(`${path}" download=`);

  const site = await loadSite(openContest(root), { live: true });
  const download = `add-ada-${source.length}.js`;
  expect(await site.get(path)).toEqual({ type: "application/octet-stream", body: source, download });
});
