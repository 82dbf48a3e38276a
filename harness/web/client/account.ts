// Every live page but the projector loads this, before the editor's script.
import type { AccountTab } from "../parts/account.ts";
import { api } from "./api.ts";
import { keepDelivering } from "./courier.ts";
import { all, byId } from "./dom.ts";
import { setUpJoining, showJoinProblem } from "./join.ts";
import { showOutbox } from "./outbox-panel.ts";
import { dialog, OwnRecords } from "./own-records.ts";
import { handOver } from "./own-storage.ts";
import { pageChallenge } from "./page-facts.ts";
import { problemText } from "./page-words.ts";
import { currentSession, followSession, markOwnRows, onSignOut, setSession, shownName } from "./session.ts";
import { setUpSigningOut } from "./sign-out.ts";
import { onSignal } from "./signals.ts";

/** A room full of browsers must not ask at every event of a burst. Without events, each still asks now and then. */
const REFRESH_MS = { soonest: 2000, latest: 15_000 };

let records: OwnRecords;
let isBusy = false;
const joinForms = byId("join");

/** An update may replace the header, or bring an editor. */
function fitIntoPage(): void {
  const [session, button] = [currentSession(), byId("account-button")];
  button.hidden = false;
  button.textContent = session ? shownName(session) : "Join";
  button.classList.toggle("joined", session !== undefined);
  byId("about-field").hidden = pageChallenge() === undefined;
  // Beside an editor, the forms stand in the page. They stay in the dialog while a golfer has that open.
  const place = document.getElementById("join-place");
  if (place && !dialog.open && !place.contains(joinForms)) place.append(joinForms);
}

function showJoinForm(): void {
  if (dialog.contains(joinForms) && !dialog.open) dialog.showModal();
  byId("join-name").focus();
}

function showToken(token: string, note: string): void {
  byId("token").textContent = token;
  byId("token-note").textContent = note;
  byId("token-box").hidden = token === "";
}

/** Runs something that the golfer asked for in the dialog, and shows why if it fails. A double click acts once. */
async function withToken(act: (token: string) => Promise<void> | void): Promise<void> {
  const session = currentSession();
  if (!session || isBusy) return;
  isBusy = true;
  byId("account-problem").textContent = "";
  try {
    await act(session.token);
  } catch (error) {
    byId("account-problem").textContent = problemText(error);
  }
  isBusy = false;
}

function keepRefreshing(): void {
  let [isWanted, last] = [false, performance.now()];
  for (const event of ["golf:changed", "visibilitychange"])
    document.addEventListener(event, () => {
      isWanted = true;
    });
  const look = async () => {
    if (!document.hidden && (isWanted || performance.now() - last >= REFRESH_MS.latest)) {
      [isWanted, last] = [false, performance.now()];
      await records.refresh();
    }
    setTimeout(look, REFRESH_MS.soonest);
  };
  setTimeout(look, REFRESH_MS.soonest);
}

document.addEventListener("golf:updated", fitIntoPage);
setUpJoining();

// Drafts that have no owner, as all had none in earlier versions, are those of whoever is signed in.
const signedIn = currentSession();
if (signedIn) handOver(undefined, signedIn);

followSession((session) => {
  dialog.close();
  fitIntoPage();
  byId("account-title").textContent = session ? shownName(session) : "Join the contest";
  byId("account-id").textContent = session && session.golfer !== shownName(session) ? session.golfer : "";
  byId("account-problem").textContent = "";
  joinForms.hidden = session !== undefined;
  byId("own").hidden = session === undefined;
  byId<HTMLFormElement>("ask").reset();
  markOwnRows();
  records = new OwnRecords(session);
  records.refresh();
});
keepRefreshing();
keepDelivering();
showOutbox();
setUpSigningOut();

// The page is fetched again without the token, but the server may be out of reach.
onSignOut(() => {
  for (const source of all("[data-private]")) source.closest(".card")?.remove();
});

onSignal("join-needed", (reason) => {
  setSession(undefined);
  showJoinProblem(reason);
  showJoinForm();
});

document.addEventListener("click", ({ target }) => {
  const clicked = target as HTMLElement;
  const tab = clicked.closest<HTMLElement>("[data-account-tab]")?.dataset.accountTab as
    | AccountTab
    | undefined;
  if (tab && currentSession()) records.open(tab);
  else if (tab) showJoinForm();
  else if (clicked.closest("#account a:not([download]), #account-close")) dialog.close();
});
dialog.addEventListener("close", () => showToken("", ""));
byId("own-news-dismiss").addEventListener("click", () => records.markRead());

byId("ask").addEventListener("submit", (event) => {
  event.preventDefault();
  withToken(async (token) => {
    const question = byId<HTMLTextAreaElement>("question");
    await api.askQuestion(
      token,
      question.value,
      byId<HTMLInputElement>("about").checked ? pageChallenge() : undefined,
    );
    question.value = "";
    records.refresh();
  });
});

byId("reveal").addEventListener("click", () =>
  withToken((token) => showToken(token, "This is your token. Keep it to yourself.")),
);
byId("further-token").addEventListener("click", () =>
  withToken(async (token) => {
    const further = await api.furtherToken(token);
    if (token === currentSession()?.token)
      showToken(further, "Your team-mate enters this under “I have a token”. It is shown only once.");
  }),
);
