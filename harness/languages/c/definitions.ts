/** A function, or a macro that acts as one. Only a prototype or a macro insists on its number of arguments. */
export interface Definition {
  name: string;
  kind: "old-style" | "prototype" | "macro" | "statement-macro";
  params: number;
}

const MAX_DEFINITIONS = 16;
const COMMENTS_AND_LITERALS = /\/\*[\s\S]*?\*\/|\/\/.*|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'/g;
const NOT_FUNCTIONS = /^(main|__attribute__|typeof|__typeof__|sizeof|asm|int|char|long|void|float|double)$/;

const countParams = (list: string) =>
  /^\s*(void)?\s*$/.test(list) ? 0 : list.replace(/\([^()]*\)/g, "").split(",").length;

interface Found extends Definition {
  /** Its own text, to tell a recursive call from a caller. */
  text: string;
}

function functionsIn(code: string): Found[] {
  const found: Found[] = [];
  let depth = 0;
  let start = 0;
  for (const token of code.matchAll(/[{}]|([\w$]+)\s*\(((?:[^(){};]|\([^(){};]*\))*)\)(?=\s*[\w{])/g)) {
    const [text, name, params = ""] = token;
    const current = found.at(-1);
    if (text === "{") depth++;
    else if (text === "}") {
      depth = Math.max(0, depth - 1);
      if (depth === 0 && current?.text === "") current.text = code.slice(start, token.index);
    } else if (depth === 0 && name && !NOT_FUNCTIONS.test(name)) {
      const isOldStyle = /^[\w$\s,]*$/.test(params) && !/[\w$]\s+[\w$]|^\s*void\s*$/.test(params);
      found.push({
        name,
        kind: isOldStyle ? "old-style" : "prototype",
        params: countParams(params),
        text: "",
      });
      start = token.index;
    }
  }
  return found;
}

function macrosIn(code: string): Found[] {
  return [...code.matchAll(/^\s*#\s*define\s+([\w$]+)\(([^()]*)\)(.*)/gm)].flatMap(
    ([text, name, params, body]) => {
      const [opened, closed] = [/[({]/g, /[)}]/g].map((bracket) => body?.match(bracket)?.length ?? 0);
      if (!name || opened !== closed) return [];
      const isStatement = !body?.trim().startsWith("({") && /[;{]|^\s*(for|if|while|do)\b/.test(body ?? "");
      return [
        { name, kind: isStatement ? "statement-macro" : "macro", params: countParams(params ?? ""), text },
      ];
    },
  );
}

/** Likeliest entry first: the last one that nothing else uses. */
export function findDefinitions(source: string, flags: string[]): Definition[] {
  const defines = flags
    .filter((flag) => flag.startsWith("-D"))
    .map((flag) => `#define ${flag.slice(2).replace("=", " ")}`);
  const code = [...defines, source].join("\n").replaceAll("\\\n", "").replace(COMMENTS_AND_LITERALS, " ");
  const macros = macrosIn(code);
  const functions = functionsIn(code.replace(/^\s*#.*/gm, "")).filter(
    ({ name }) => !macros.some((macro) => macro.name === name),
  );
  const isUsed = ({ name, text }: Found) =>
    code
      .replace(text || name, "")
      .split(/[^\w$]+/)
      .includes(name);
  const all = [...macros.filter((macro) => !isUsed(macro)), ...functions].slice(-MAX_DEFINITIONS).reverse();
  // A macro may have written the function.
  if (all.length === 0 && /\bf\b/.test(code) && !/\bmain\b/.test(code))
    return [{ name: "f", kind: "old-style", params: 99 }];
  return [...all.filter((found) => !isUsed(found)), ...all.filter(isUsed)];
}
