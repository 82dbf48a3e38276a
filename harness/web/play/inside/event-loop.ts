// Node ends a program once nothing is left for it to do. A worker must keep count of that itself.

type Callback = (...args: unknown[]) => void;

const native = { setTimeout, setInterval, clearTimeout };
const timers = new Set<unknown>();
const turns = new MessageChannel();
let onTurn = () => {};
let onUncaught: (error: unknown) => void = () => {};

turns.port1.onmessage = () => onTurn();
const requestTurn = turns.port2.postMessage.bind(turns.port2, 0);

addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  onUncaught(event.reason);
});

function clear(timer: unknown): void {
  Reflect.apply(native.clearTimeout, undefined, [timer]);
  if (timers.delete(timer)) requestTurn();
}

function schedule(kind: "setTimeout" | "setInterval", callback: Callback, ms: unknown, args: unknown[]) {
  const run = () => {
    try {
      callback(...args);
    } catch (error) {
      onUncaught(error);
    }
    if (kind === "setTimeout") clear(timer);
  };
  const timer: unknown = Reflect.apply(native[kind], undefined, [run, ms]);
  timers.add(timer);
  return timer;
}

export const TIMERS = {
  setTimeout: (callback: Callback, ms?: number, ...args: unknown[]) =>
    schedule("setTimeout", callback, ms, args),
  setInterval: (callback: Callback, ms?: number, ...args: unknown[]) =>
    schedule("setInterval", callback, ms, args),
  setImmediate: (callback: Callback, ...args: unknown[]) => schedule("setTimeout", callback, 0, args),
  clearTimeout: clear,
  clearInterval: clear,
};

export function clearTimers(): void {
  timers.forEach(clear);
}

/** Waits until no timer is left. A rejected promise is reported a turn late, so this takes at least two turns. */
export function idle(uncaught: (error: unknown) => void): Promise<void> {
  onUncaught = uncaught;
  let quietTurns = 0;
  return new Promise((resolve) => {
    onTurn = () => {
      quietTurns = timers.size > 0 ? 0 : quietTurns + 1;
      if (quietTurns === 1) requestTurn();
      if (quietTurns !== 2) return;
      onUncaught = () => {};
      resolve();
    };
    requestTurn();
  });
}
