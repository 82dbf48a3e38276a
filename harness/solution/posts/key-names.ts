// A page cannot show control codes. Answers in Vim and V name their keys instead, as <esc> and <C-r>, and others draw them, as ␛.

const NAMED: Record<string, string> = {
  esc: "\x1b",
  cr: "\r",
  enter: "\r",
  nl: "\n",
  tab: "\t",
  bs: "\b",
  lt: "<",
  space: " ",
};
const KEY = new RegExp(`<(?:(${Object.keys(NAMED).join("|")})|c-([@-_])|[ma]-([ -~]))>|([␀-␟])`, "gi");
/** Ctrl keeps the low five bits of a key, as does the character that draws its code. Alt sets the high bit. */
const [CONTROL_BITS, ALT_BIT] = [0x1f, 0x80];

/** The text with the code of each key in place of its name. */
export function withKeysTyped(text: string): string {
  return text.replace(KEY, (key, name?: string, control?: string, alt?: string, drawn?: string) => {
    if (name) return NAMED[name.toLowerCase()] ?? key;
    const code = (alt ?? control ?? drawn ?? "").charCodeAt(0);
    return String.fromCharCode(alt ? code | ALT_BIT : code & CONTROL_BITS);
  });
}
