import account from "./client/account.ts?script";
import editor from "./client/editor.ts?script";
import highlighter from "./client/highlight.ts?script";
import projectorOutbox from "./client/projector-outbox.ts?script";
import script from "./client/site.ts?script";
import vim from "./client/vim.ts?script";
import icon from "./icon.svg?raw";
import { PATHS } from "./paths.ts";
import type { Route } from "./route.ts";
import accountStyles from "./styles/account.css?raw";
import base from "./styles/base.css?raw";
import boards from "./styles/boards.css?raw";
import code from "./styles/code.css?raw";
import notices from "./styles/notices.css?raw";
import pages from "./styles/pages.css?raw";
import play from "./styles/play.css?raw";
import projector from "./styles/projector.css?raw";
import refute from "./styles/refute.css?raw";

export const SCRIPT = "text/javascript; charset=utf-8";

export function assetsOf(live: boolean, isPlayable: boolean): Route[] {
  const asset = (path: string, type: string, ...parts: string[]): Route => [
    path,
    () => ({ type, body: parts.join("\n") }),
  ];
  return [
    asset(
      PATHS.styles,
      "text/css; charset=utf-8",
      base,
      boards,
      code,
      notices,
      pages,
      play,
      accountStyles,
      projector,
      refute,
    ),
    asset(PATHS.icon, "image/svg+xml", icon),
    asset(PATHS.script, SCRIPT, script),
    asset(PATHS.highlighter, SCRIPT, highlighter),
    ...(live
      ? [
          asset(PATHS.account, SCRIPT, account),
          asset(PATHS.editor, SCRIPT, editor),
          asset(PATHS.projectorOutbox, SCRIPT, projectorOutbox),
        ]
      : []),
    ...(live || isPlayable ? [asset(PATHS.vim, SCRIPT, vim)] : []),
  ];
}
