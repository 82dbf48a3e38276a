import { expect, test } from "vitest";
import { night } from "../../testing/admin.ts";
import { challengeFiles, writeFiles } from "../../testing/contest.ts";
import { eventually } from "../../testing/server.ts";

test("a question is answered to its golfer alone, or to everyone without the name", async () => {
  const { server, admin, ada } = await night(challengeFiles("birdie", [], "int", [[[], 1]], { draft: true }));
  const ask = (text) => server.request("/api/questions", { token: ada, body: { text, challenge: "add" } });
  for (const text of ["Negatives?", "Negatives?", "Floats?"]) await ask(text);
  expect((await ask(" ")).status).toBe(400);
  await admin("answer", { id: 1, text: "Yes." });
  await admin("answer", { id: 2, text: "No.", everyone: true });
  expect((await admin("announce", { text: "It is even.", challenge: "birdie" })).json.notices).toEqual([
    expect.stringMatching(/birdie is a draft. Nobody sees this/),
  ]);
  const own = async (token) => (await server.request("/api/me/messages", { token })).json.questions;
  expect((await own(ada)).map(({ answer }) => answer.text)).toEqual(["Yes.", "No."]);
  expect(await own(await server.join("bob"))).toEqual([]);
  const announced = async () => (await server.request("/api/announcements")).json;
  expect(await announced()).toEqual([
    { id: 1, at: expect.any(String), text: "No.", challenge: "add", question: "Floats?" },
  ]);
  await admin("publish", { challenge: "birdie" });
  expect(await announced()).toHaveLength(2);
  for (const id of [2, 1]) await admin("withdraw", { id });
  expect((await admin("announce", { text: "It is odd." })).json.id).toBe(3);
});

test("a golfer is told of a ruling and of a new case, and why, but never a hidden input", async () => {
  const cases = challengeFiles("add", ["int", "int"], "int", [
    [[2, 3], 5],
    [[4, 4], 8],
  ]);
  const { root, server, admin, ada } = await night(cases);
  for (const source of ["(a,b)=>a%99+b", "(a,b)=>a+b%999"]) await server.submit(ada, "add", "js", source);
  const [{ file }] = (await admin("submissions")).json;
  for (const reason of ["copied", null]) await admin("disqualify", { file, reason });
  writeFiles(root, {
    "challenges/add/hidden.json": [{ input: [1, 7373737], expected: 7373738 }],
    "challenges/add/cases.json": [...cases["challenges/add/cases.json"], { input: [500, 1], expected: 501 }],
  });
  const texts = async () =>
    (await server.request("/api/me/messages", { token: ada })).json.changes
      .map(({ text }) => text)
      .join("\n");
  await eventually(async () => /500,1/.test(await texts()) && /not shown/.test(await texts()));
  expect(await texts()).toMatch(
    /13-byte JavaScript submission was disqualified: copied\n.*no longer disqualified/,
  );
  expect(await texts()).not.toContain("7373737");
});
