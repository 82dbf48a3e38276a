// The actions that write the contest's settings and its challenges.

import * as v from "valibot";
import { audit } from "../../contest/audit.ts";
import { SOURCE_POLICIES } from "../../contest/contest.ts";
import { InputError } from "../../errors.ts";
import { closedObject } from "../../files/schema.ts";
import { editCase, removeListedCase } from "../../operations/organiser/authoring/cases.ts";
import {
  addShipped,
  createChallenge,
  shippedChallenges,
} from "../../operations/organiser/authoring/create.ts";
import { codeLanguages, loadForEditing } from "../../operations/organiser/authoring/load.ts";
import { saveChallenge } from "../../operations/organiser/authoring/save.ts";
import { addCase, removeCase, typedAnswer } from "../../operations/organiser/cases.ts";
import { loadSettings, saveSettings } from "../../operations/organiser/settings.ts";
import { verify } from "../../operations/verify.ts";
import { pagePreview, specPreview } from "../../web/console/preview.ts";
import { action, flag, maybe, text } from "./action.ts";

const newCase = { challenge: text, input: text, expected: maybe, error: flag, hidden: flag };
const fileChange = closedObject({ name: text, text: v.nullable(v.string()), version: v.nullable(text) });

export const AUTHORING_ACTIONS = {
  settings: action({}, loadSettings),
  "save-settings": action(
    {
      version: text,
      title: maybe,
      opens: v.nullish(text),
      closes: v.nullish(text),
      languages: v.nullish(v.array(text)),
      sources: v.optional(v.picklist(SOURCE_POLICIES)),
    },
    (contest, { version, ...change }) => saveSettings(contest, version, change),
  ),
  shipped: action({}, shippedChallenges),
  "add-shipped": action({ challenges: v.array(text) }, (contest, { challenges }) =>
    addShipped(contest, challenges),
  ),
  "code-languages": action({}, codeLanguages),
  "new-challenge": action({ challenge: text, title: v.optional(text, ""), language: text }, (contest, args) =>
    createChallenge(contest, args.challenge, args.title, args.language),
  ),
  challenge: action({ challenge: text }, (contest, { challenge }) => loadForEditing(contest, challenge)),
  "save-challenge": action({ challenge: text, files: v.array(fileChange) }, (contest, { challenge, files }) =>
    saveChallenge(contest, challenge, files),
  ),
  "spec-preview": action({ challenge: text, spec: v.string() }, (contest, { challenge, spec }) =>
    specPreview(contest, challenge, spec),
  ),
  preview: action({ challenge: text }, (contest, { challenge }) => pagePreview(contest, challenge)),
  verify: action({ challenge: text, update: flag }, async (contest, { challenge, update }) => {
    const { challenges } = await verify(contest, [challenge], { update, sandbox: contest.sandbox });
    if (update) audit(contest, "verify", { challenge, update });
    return challenges[0];
  }),
  "add-case": action(newCase, (contest, { challenge, expected, ...rest }) =>
    addCase(contest, challenge, { ...rest, expected: typedAnswer(expected) }),
  ),
  "edit-case": action({ ...newCase, version: text }, (contest, { challenge, version, expected, ...rest }) =>
    editCase(contest, challenge, version, { ...rest, expected: typedAnswer(expected) }),
  ),
  "remove-case": action(
    { challenge: text, input: maybe, version: maybe },
    (contest, { challenge, input, version }) => {
      if (input !== undefined) return removeCase(contest, challenge, input);
      if (version !== undefined) return removeListedCase(contest, challenge, version);
      throw new InputError('"input" is missing. Add it.');
    },
  ),
};
