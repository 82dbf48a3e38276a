import { messageOf } from "../../errors.ts";
import { byId, isSecondClick } from "../client/dom.ts";
import { onOutsideChange } from "../client/storage.ts";
import { restoreTheme, toggleTheme } from "../client/theme.ts";
import { html } from "../html.ts";
import { ACTIONS, type Actions } from "./actions/index.ts";
import { Cancelled, showDialog } from "./dialog.ts";
import { unsavedChallenges } from "./editor/edits.ts";
import { SIGN_IN_PREFIX } from "./paths.ts";
import { presentToken, SignedOut, setToken } from "./requests.ts";
import { Screen } from "./screen.ts";

const screen = new Screen();

function followAddress(): void {
  if (location.hash.startsWith(SIGN_IN_PREFIX)) {
    setToken(location.hash.slice(SIGN_IN_PREFIX.length));
    // The address bar may be on the projector.
    history.replaceState(null, "", location.pathname);
  }
  byId<HTMLInputElement>("search").value = "";
  scrollTo(0, 0);
  void screen.refresh();
}

/** The second click of a pair would land on whatever the first put there, such as the button that undoes it. */
function ignoreSecondClick(event: MouseEvent): void {
  if (!isSecondClick(event) || !(event.target as Element).closest("button")) return;
  event.preventDefault();
  event.stopPropagation();
}

/** The buttons whose actions are under way. */
const pressed = new Set<string>();

async function press({ target }: Event): Promise<void> {
  const { action, given } = (target as Element).closest<HTMLElement>("[data-action]")?.dataset ?? {};
  const key = `${action} ${given}`;
  if (!action || pressed.has(key)) return;
  pressed.add(key);
  try {
    await ACTIONS[action as keyof Actions]((given ? JSON.parse(given) : undefined) as never);
  } catch (error) {
    if (!(error instanceof Cancelled || error instanceof SignedOut))
      void showDialog({
        title: "That did not work",
        body: html`<p class="console-text">${messageOf(error)}</p>`,
      });
  }
  pressed.delete(key);
  await screen.refresh();
}

function type({ target }: Event): void {
  screen.onInput(target as HTMLInputElement);
  screen.redraw();
}

/** Another tab may have signed in or out. */
function followToken(): void {
  const isSignedIn = presentToken() !== undefined;
  if (isSignedIn === byId("console").hidden) void screen.refresh();
}

function signIn(event: Event): void {
  event.preventDefault();
  const form = byId<HTMLFormElement>("sign-in");
  // The whole link may be pasted.
  setToken(String(new FormData(form).get("token")).trim().split(SIGN_IN_PREFIX).at(-1));
  form.reset();
  void screen.refresh();
}

restoreTheme();
byId("theme").addEventListener("click", toggleTheme);
byId("sign-in").addEventListener("submit", signIn);
byId("sign-out").addEventListener("click", () => screen.signOut());
byId("search").addEventListener("input", () => screen.redraw());
byId("content").addEventListener("click", press);
byId("content").addEventListener("input", type);
addEventListener("click", ignoreSecondClick, { capture: true });
addEventListener("beforeunload", (event) => unsavedChallenges().length > 0 && event.preventDefault());
onOutsideChange(followToken);
document.addEventListener("visibilitychange", () => byId("console").hidden || screen.refresh());
addEventListener("hashchange", followAddress);
followAddress();
