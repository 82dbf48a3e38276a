import vm from "node:vm";

/** A script, or else the body of a module, which may `return` or `await`. */
export function compile(text: string): vm.Script {
  try {
    return new vm.Script(text, { filename: "solution.js" });
  } catch {
    const awaits = /\bawait\b/.test(text);
    // Throws unless the text is a whole body, so that it cannot close the wrapper itself.
    (awaits ? (async () => {}).constructor : Function)(text);
    return new vm.Script(`(${awaits ? "async" : ""}()=>{${text}\n})()`, { filename: "solution.js" });
  }
}
