// Only a live challenge page loads this.
import { messageOf } from "../../errors.ts";
import type { Html } from "../html.ts";
import { ApiError, judge } from "./api.ts";
import { all, byId } from "./dom.ts";
import { askToJoin, setUpJoining } from "./join.ts";
import { problemHtml, reportHtml, waitingHtml } from "./report.ts";
import { currentSession } from "./session.ts";
import { Workbench } from "./workbench.ts";

const workbench = new Workbench(JSON.parse(byId("play").dataset.settings ?? ""));
let isJudging = false;

function showResult(result: Html | ""): void {
  byId("result").innerHTML = result;
  // A long answer opens at its first difference.
  for (const value of all("#result .value")) {
    const change =
      value.querySelector<HTMLElement>("ins, del") ?? document.querySelector("#result ins, #result del");
    if (value.closest(".half") && change) value.scrollTop = change.offsetTop - value.clientHeight / 2;
  }
  if (result) byId("result").scrollIntoView({ block: "nearest" });
}

function showError(error: unknown): void {
  if (error instanceof ApiError && error.status === 401) {
    showResult("");
    askToJoin(error.message);
    return;
  }
  const wait =
    error instanceof ApiError && error.retryAfterSeconds ? ` Wait ${error.retryAfterSeconds} s.` : "";
  showResult(problemHtml(messageOf(error) + wait));
}

function setJudging(value: boolean): void {
  isJudging = value;
  // A button that is truly disabled would drop the focus.
  for (const button of all("#run, #submit")) button.ariaDisabled = String(value);
}

async function send(route: "checks" | "submissions"): Promise<void> {
  const session = currentSession();
  if (!session) return askToJoin("Join first. Your draft is kept.");
  if (isJudging) return;
  setJudging(true);
  showResult(waitingHtml("Judging…"));
  const stillWaiting = waitingHtml(
    route === "checks" ? "Still judging…" : "Received, and its time is fixed. Still judging…",
  );
  const onQueued = () => byId("result").innerHTML !== String(stillWaiting) && showResult(stillWaiting);
  try {
    showResult(reportHtml(await judge(route, session.token, workbench.request, onQueued)));
  } catch (error) {
    showError(error);
  } finally {
    setJudging(false);
  }
}

const picker = byId<HTMLInputElement>("file");
byId("upload").addEventListener("click", () => picker.click());
picker.addEventListener("change", async () => {
  const [file] = picker.files ?? [];
  if (file) await workbench.upload(file).then(() => showResult(""), showError);
  // So that the same file can be chosen again.
  picker.value = "";
});

byId("run").addEventListener("click", () => send("checks"));
byId("submit").addEventListener("click", () => send("submissions"));
document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  send(event.shiftKey ? "submissions" : "checks");
});

setUpJoining(() => workbench.editor.focus());
