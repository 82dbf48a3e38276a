import type { ListedSubmission } from "../../../operations/organiser/submissions.ts";
import { scorePhrase } from "../../../text/figures.ts";
import { clip, plural } from "../../../text/phrases.ts";
import { button, buttons, label, localTime, section, table, verdictLabel } from "../marks.ts";
import { golferName, nameOf } from "../names.ts";
import { read } from "../requests.ts";
import type { Tab } from "./tab.ts";

function cellsOf(submission: ListedSubmission) {
  const { id, submitted, golfer, challenge, language, bytes, unranked, file, isDisqualified } = submission;
  const { score, unit } = submission;
  const ruling =
    file &&
    (isDisqualified
      ? button("Reinstate", "reinstate", file)
      : button("Disqualify", "disqualify", { file, golfer, challenge }));
  return [
    golferName(golfer),
    localTime(submitted),
    challenge,
    language,
    bytes,
    [
      verdictLabel(submission),
      score !== undefined && label(scorePhrase(score, unit)),
      unranked && label(clip(unranked, 40), "warn"),
    ],
    buttons(ruling, button("View", "inspect", { challenge, golfer, id })),
  ];
}

export const submissionsTab: Tab = {
  title: "Submissions",
  searchHint: "Search by golfer, challenge or verdict",
  async load() {
    const newestFirst = (await read("submission-list")).reverse();
    return (_, search) => {
      const found = newestFirst.filter(({ golfer, challenge, language, verdict, unranked }) =>
        search(nameOf(golfer), challenge, language, verdict, unranked),
      );
      const ifEmpty = newestFirst.length > 0 ? "Nothing matches the search." : "No submissions yet.";
      const rows = table(
        ["Golfer", "Sent", "Challenge", "Language", "Bytes>", "Verdict", ""],
        found,
        cellsOf,
        ifEmpty,
      );
      return [
        section(
          plural(found.length, "submission"),
          rows,
          button("Download all as CSV", "downloadSubmissions", undefined),
        ),
      ];
    };
  },
};
