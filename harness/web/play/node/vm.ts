// `node:vm` in a worker, which has one realm and no timeouts. Its page ends a worker that hangs.

// biome-ignore lint/security/noGlobalEval: running code is the worker's job, and its frame isolates it.
const evaluateGlobally: (code: string) => unknown = eval;

const PARSED = "golf parsed";
const IN_SCOPE = "golf$inScope";

// What `eval` declares with `let`, `const` or `class` is not global, so only a function inside it can reach that.
// Neither statement changes the script's value. The first is hoisted, and the second serves a strict script.
const KEEP_SCOPE = `\n;function ${IN_SCOPE}(golf$code){return eval(golf$code)}const{}=this.${IN_SCOPE}=${IN_SCOPE}`;

const realm: typeof globalThis & { [IN_SCOPE]?: typeof evaluateGlobally } = globalThis;
let inScope = evaluateGlobally;

interface Options {
  filename?: string;
  lineOffset?: number;
}

const named = (code: string, { filename, lineOffset = 0 }: Options) =>
  "\n".repeat(lineOffset) + code + (filename ? `\n//# sourceURL=${filename}` : "");

class Script {
  private readonly code: string;

  constructor(
    code: string,
    private readonly options: Options = {},
  ) {
    this.code = code.replace(/^#!/, "//");
    try {
      // All of it is parsed before any of it runs.
      evaluateGlobally(`throw ${JSON.stringify(PARSED)};${this.code}`);
    } catch (error) {
      if (error !== PARSED) throw error;
    }
  }

  runInThisContext(): unknown {
    return evaluateGlobally(named(this.code, this.options));
  }

  runInContext(): unknown {
    try {
      return evaluateGlobally(named(this.code + KEEP_SCOPE, this.options));
    } finally {
      inScope = realm[IN_SCOPE] ?? evaluateGlobally;
      // The driver would take it for one of the solution's functions.
      delete realm[IN_SCOPE];
    }
  }
}

/** It sees what the last script has declared. */
const runInContext = (code: string, _realm: object, options: Options = {}) =>
  Reflect.apply(inScope, realm, [named(code, options)]);

export default { Script, runInContext, createContext: () => realm, constants: {} };
