export const CONSOLE_PATHS = {
  page: "console.html",
  styles: "assets/console.css",
  script: "assets/console.js",
};

export const SIGN_IN_PREFIX = "#token=";

/** A browser never sends a fragment, so the token stays out of every log on the way. */
export const signInPath = (token: string) => CONSOLE_PATHS.page + SIGN_IN_PREFIX + token;

export const editorAddress = (challenge: string) => `#challenge/${encodeURIComponent(challenge)}`;
