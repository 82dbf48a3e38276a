import { submissionsTable } from "../../../present/organiser-wording.ts";
import { standingsTable } from "../../../present/standings-tables.ts";
import { type Table, tableCsv, withNames } from "../../../present/table.ts";
import { knownNames } from "../names.ts";
import { read } from "../requests.ts";

/** Without this mark, Excel reads the file in a local code page. */
const BYTE_ORDER_MARK = "\ufeff";
const KEPT_MS = 60_000;

function download(name: string, table: Table): void {
  const href = URL.createObjectURL(
    new Blob([BYTE_ORDER_MARK, tableCsv(withNames(table, knownNames(), true)), "\n"], { type: "text/csv" }),
  );
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}

export const DOWNLOAD_ACTIONS = {
  downloadSubmissions: async () => download("submissions.csv", submissionsTable(await read("submissions"))),

  async downloadStandings(group: string) {
    const { standings } = await read("boards", group ? { group } : {});
    download(`standings${group && `-${group}`}.csv`, standingsTable(standings));
  },
};
