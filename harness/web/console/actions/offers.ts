import { showDialog, textField } from "../dialog.ts";
import { perform } from "./perform.ts";

export const OFFER_ACTIONS = {
  approve: ({
    id,
    challenge,
    doubt,
    meaning,
  }: {
    id: number;
    challenge: string;
    doubt?: string;
    meaning: string;
  }) =>
    perform("approve", { id }, "The entries are running on it.", {
      title:
        doubt === "reference"
          ? "Is the reference right on this input?"
          : `Is this a fair input for ${challenge}?`,
      note: meaning,
      confirm: "Approve",
    }),

  decline: (id: number) =>
    showDialog({
      title: "Decline this input?",
      body: textField("Reason, for the golfer", "reason"),
      confirm: "Decline",
      run: (fields) => perform("decline", { id, reason: fields("reason") }, "It is declined."),
    }),
};
