import { jsonText } from "../files/atomic.ts";
import type { Language } from "../languages/language.ts";
import pythonScore from "./challenge/score.py?raw";
import typeScriptScore from "./challenge/score.ts?raw";
import pythonVariants from "./challenge/variants.py?raw";
import typeScriptVariants from "./challenge/variants.ts?raw";
import type { Files } from "./files.ts";

export const STARTER_HOOKS = ["variants", "score"] as const;

export type StarterHook = (typeof STARTER_HOOKS)[number];

const SAMPLES: Record<StarterHook, { ts: string; py: string; rule: string; settings?: object }> = {
  variants: {
    ts: typeScriptVariants,
    py: pythonVariants,
    rule: "Every character must be needed: with any one of them removed, your source must no longer pass.",
  },
  score: {
    ts: typeScriptScore,
    py: pythonScore,
    rule: "Your score is the number of different characters in your source. The lowest wins, and size breaks ties.",
    settings: { best: "lowest", unit: "different characters" },
  },
};

/** The sample challenge with a hook. That is in TypeScript, which every machine runs, unless the rest is in Python. */
export function withHook(files: Files, hook: StarterHook, language: Language | undefined): Files {
  const { rule, settings, ...code } = SAMPLES[hook];
  const extension = language?.id === "python" ? "py" : "ts";
  return {
    ...files,
    "spec.md": `${files["spec.md"]}\n${rule}\n`,
    "challenge.json": jsonText({ ...JSON.parse(String(files["challenge.json"])), ...settings }),
    [`${hook}.${extension}`]: code[extension],
  };
}
