// Only the web editor loads this. A language that is not here is edited as plain text.
import type { StreamParser } from "@codemirror/language";
import { brainfuck } from "@codemirror/legacy-modes/mode/brainfuck";
import { c, clike, java } from "@codemirror/legacy-modes/mode/clike";
import { haskell } from "@codemirror/legacy-modes/mode/haskell";
import { javascript } from "@codemirror/legacy-modes/mode/javascript";
import { lua } from "@codemirror/legacy-modes/mode/lua";
import { perl } from "@codemirror/legacy-modes/mode/perl";
import { python } from "@codemirror/legacy-modes/mode/python";
import { ruby } from "@codemirror/legacy-modes/mode/ruby";
import { shell } from "@codemirror/legacy-modes/mode/shell";
import { simpleMode } from "@codemirror/legacy-modes/mode/simple-mode";

/** For languages that CodeMirror lacks, but whose strings and numbers are as in C. */
const withKeywords = (name: string, words: string) =>
  clike({ name, keywords: Object.fromEntries(words.split(" ").map((word) => [word, true])) });

const withTokens = (tokens: Record<string, RegExp>) =>
  simpleMode({ start: Object.entries(tokens).map(([token, regex]) => ({ token, regex })) });

export const EDITOR_MODES = new Map<string, StreamParser<unknown>>(
  Object.entries({
    javascript,
    python,
    c,
    ruby,
    perl,
    lua,
    haskell,
    java,
    brainfuck,
    bash: shell,
    php: withKeywords(
      "php",
      "as break case do echo else elseif fn for foreach function if match print return switch use while",
    ),
    awk: withKeywords(
      "awk",
      "BEGIN END break delete do else exit for func function getline if in next print printf return while",
    ),
    jq: withTokens({
      string: /"(?:\\.|[^"\\])*"?/,
      keyword: /(?:and|as|catch|def|elif|else|end|foreach|if|label|or|reduce|then|try)\b/,
      variable: /[$.]?[a-z_]\w*/i,
      number: /\d+/,
      comment: /#.*/,
    }),
    sed: withTokens({ string: /\/(?:\\.|[^/\\])*/, number: /\\?\d+/, keyword: /[a-z=:]/i }),
    dc: withTokens({ variable: /[slSL<>=:;]./, number: /_?[\d.A-F]+/, keyword: /[a-zG-Z?]/, comment: /#.*/ }),
  }),
);
