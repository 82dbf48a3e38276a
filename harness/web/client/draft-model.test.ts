// Two tabs work on one storage, in any order, and hear of each other late. The model only knows what must not be lost.
import fc from "fast-check";
import { expect, test } from "vitest";
import { EMPTY_DRAFT, isWork } from "./draft.ts";
import { DraftModel } from "./draft-model.ts";
import { DraftStore } from "./draft-store.ts";

const LANGUAGES = ["c", "perl", "ruby"];
const BEST = { ...EMPTY_DRAFT, text: "best", copyOf: "submission" };
const SENT = {
  bestIn: (language) => (language === "ruby" ? BEST : undefined),
  has: ({ text }) => text === "best",
};

function shelfOf(stored = new Map()) {
  return {
    recall: (key) => (stored.has(key) ? JSON.parse(stored.get(key)) : undefined),
    remember: (key, value) =>
      Boolean(value === undefined ? [stored.delete(key)] : stored.set(key, JSON.stringify(value))),
    keysUnder: (start) => [...stored.keys()].filter((key) => key.startsWith(start)),
  };
}

const codeOf = ({ text, attachment, flags }) => JSON.stringify([text, attachment?.base64, flags]);

class Browser {
  shelf = shelfOf();
  tabs = [];

  constructor() {
    this.openFor("");
  }

  storeOf = (owner) => new DraftStore(this.shelf, owner);

  openFor(owner) {
    this.owner = owner;
    for (const index of [0, 1]) this.reload(index);
  }

  reload(index) {
    const place = this.tabs[index]?.place ?? { challenge: "add", language: "c" };
    this.tabs[index] = new DraftModel(this.storeOf(this.owner), place, SENT);
    this.tabs[index].open(place.language);
  }
}

/** For each owner and language, the code that a golfer must be able to get back. */
class Owed {
  all = new Map();

  in(owner, language) {
    const key = `${owner} ${language}`;
    return this.all.set(key, this.all.get(key) ?? new Set()).get(key);
  }
}

function expectNothingLost(owed, browser) {
  for (const owner of ["", "ada:", "bob:"])
    for (const language of LANGUAGES) {
      const held = browser
        .storeOf(owner)
        .work()
        .filter((each) => each.language === language);
      expect(held.map(({ draft }) => codeOf(draft))).toEqual(
        expect.arrayContaining([...owed.in(owner, language)]),
      );
    }
}

/** `act` gets the tab, and what is owed in a language, by default the one that the tab is then in. */
const command = (name, arbitraries, act) =>
  fc.tuple(fc.constantFrom(0, 1), ...arbitraries).map(([index, ...values]) => ({
    check: () => true,
    toString: () => `${name}(tab ${index}, ${JSON.stringify(values)})`,
    run(owed, browser) {
      const tab = browser.tabs[index];
      const here = () => owed.in(browser.owner, tab.place.language);
      const owe = () => isWork(tab.draft) && here().add(codeOf(tab.draft));
      act({ tab, index, here, owe, owed, browser }, ...values);
      expectNothingLost(owed, browser);
    },
  }));

const text = fc.constantFrom("", "a", "b", "c", "best", "starter");
const flags = fc.constantFrom("", "-p");
const language = fc.constantFrom(...LANGUAGES);
const loaded = fc.oneof(
  fc.record({ text, flags }),
  fc.record({ attachment: fc.constantFrom({ name: "a", base64: "/w==" }, { name: "b", base64: "/g==" }) }),
  fc.constantFrom({ text: "starter", copyOf: "starter" }, BEST),
);

const COMMANDS = [
  // Only typing over what one sees, discarding and signing out may lose anything.
  command("type", [fc.oneof(fc.record({ text }), fc.record({ flags }))], ({ tab, here, owe }, change) => {
    here().delete(codeOf(tab.draft));
    tab.edit(change);
    expect(tab.draft).toMatchObject(change);
    owe();
  }),
  command("discard", [fc.nat(3)], ({ tab, here }, at) => {
    const kept = tab.kept[at];
    if (!kept) return;
    here().delete(codeOf(kept));
    tab.discard(kept);
    expect(tab.kept.map(codeOf)).not.toContain(codeOf(kept));
  }),
  command("load", [loaded, language], ({ tab, owe }, parts, to) => {
    const draft = { ...EMPTY_DRAFT, ...parts };
    tab.replace(draft, to);
    expect([codeOf(tab.draft), tab.place.language]).toEqual([codeOf(draft), to]);
    owe();
  }),
  command("pick", [language], ({ tab, owe, browser }, to) => {
    const [left, held] = [tab.draft, browser.storeOf(browser.owner).read({ ...tab.place, language: to })];
    tab.pick(to);
    if (isWork(held)) expect(codeOf(tab.draft)).toBe(codeOf(held));
    else if (isWork(left) && !held.copyOf && left.text !== "best") expect(tab.draft.text).toBe(left.text);
    owe();
  }),
  command("restore", [fc.nat(3)], ({ tab }, at) => {
    const kept = tab.kept[at];
    if (!kept) return;
    tab.restore(kept);
    expect(codeOf(tab.draft)).toBe(codeOf(kept));
  }),
  command("paste a post, and read it as one", [language], ({ tab, owe }, to) => {
    const before = tab.draft;
    tab.replace({ ...before, text: "# C, 4 bytes", copyOf: undefined });
    tab.undoPaste(before);
    tab.replace({ ...EMPTY_DRAFT, text: "code" }, to);
    owe();
  }),
  command("hear of the other tab", [], ({ tab, browser }) => {
    tab.catchUp();
    const stored = browser.storeOf(browser.owner).read(tab.place);
    if (isWork(stored)) expect(tab.draft).toEqual(stored);
  }),
  command("reload", [], ({ index, browser }) => browser.reload(index)),
  command("sign in", [fc.constantFrom("ada:", "bob:")], ({ owed, browser }, golfer) => {
    browser.storeOf("").moveTo(browser.storeOf(golfer));
    for (const each of LANGUAGES) {
      for (const code of owed.in("", each)) owed.in(golfer, each).add(code);
      owed.in("", each).clear();
    }
    browser.openFor(golfer);
    expect(browser.storeOf("").work()).toEqual([]);
  }),
  command("leave", [fc.boolean()], ({ owed, browser }, isOnPurpose) => {
    const { owner } = browser;
    if (owner && isOnPurpose) {
      browser.storeOf(owner).clear();
      for (const each of LANGUAGES) owed.in(owner, each).clear();
      expect(browser.shelf.keysUnder(owner)).toEqual([]);
    }
    browser.openFor("");
  }),
];

test("no text is replaced without a kept copy", () => {
  fc.assert(
    fc.property(fc.commands(COMMANDS, { maxCommands: 40, size: "max" }), (commands) =>
      fc.modelRun(() => ({ model: new Owed(), real: new Browser() }), commands),
    ),
    { numRuns: 200 },
  );
});

test("text that an earlier release carried to another language is kept when it is replaced", () => {
  const carried = { text: "old", flags: "", exact: false, format: "", entry: "", copyOf: "other-language" };
  const store = new DraftStore(shelfOf(new Map([["draft:add:c", JSON.stringify(carried)]])), "");
  const tab = new DraftModel(store, { challenge: "add", language: "c" }, SENT);
  tab.replace(BEST);
  expect(tab.kept).toEqual([{ ...EMPTY_DRAFT, text: "old" }]);
});
