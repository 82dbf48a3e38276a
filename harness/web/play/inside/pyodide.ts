// Starts Pyodide from bytes, since a worker in the frame can fetch nothing.
import type { loadPyodide } from "pyodide";
import type { WorkerFiles } from "../messages.ts";
import type { Emscripten } from "./emscripten.ts";

export interface PythonModule extends Emscripten {
  stringToNewUTF8(text: string): number;
  _PyRun_SimpleString(code: number): number;
  _PyObject_CallNoArgs(callable: number): number;
}

/** Nothing is fetched from there. */
const FOLDER = "https://pyodide.invalid/";

/** Pyodide takes seconds to compile and start, so the first worker shares its code and its memory with the others. */
export async function startPyodide(files: WorkerFiles, shared: WorkerFiles): Promise<PythonModule> {
  const bytesOf = (name: string) => files[name] as Uint8Array<ArrayBuffer>;
  const importFile = (name: string) =>
    import(URL.createObjectURL(new Blob([bytesOf(name)], { type: "text/javascript" })));
  const compiling = files.compiled ?? WebAssembly.compile(bytesOf("pyodide.asm.wasm"));
  // Pyodide refuses a worker that has `importScripts`.
  Object.assign(globalThis, {
    importScripts: undefined,
    fetch: async (url: URL) => new Response(bytesOf(String(url).slice(FOLDER.length))),
  });
  const [loader, runtime] = await Promise.all(["pyodide.mjs", "pyodide.asm.mjs"].map(importFile));
  const module = (await compiling) as WebAssembly.Module;
  const instantiating = WebAssembly.instantiateStreaming;
  const failure = new Promise<never>((_, reject) => {
    // Pyodide would only log a failure, and wait for ever.
    WebAssembly.instantiateStreaming = async (_, imports) => ({
      module,
      instance: (await WebAssembly.instantiate(module, imports).catch(reject)) as WebAssembly.Instance,
    });
  });
  const loading = (loader.loadPyodide as typeof loadPyodide)({
    indexURL: FOLDER,
    createPyodideModule: runtime.default,
    env: { HOME: "/tmp", PYTHONHASHSEED: "0", PYTHONUTF8: "1", PYTHONDONTWRITEBYTECODE: "1" },
    jsglobals: {},
    ...(files.snapshot ? { _loadSnapshot: bytesOf("snapshot") } : { _makeSnapshot: true }),
  });
  const pyodide = await Promise.race([loading, failure]);
  WebAssembly.instantiateStreaming = instantiating;
  if (!files.snapshot)
    Object.assign(shared, {
      compiled: module,
      snapshot: pyodide.makeMemorySnapshot(),
      "pyodide.asm.wasm": null,
    });
  return Reflect.get(pyodide, "_module");
}
