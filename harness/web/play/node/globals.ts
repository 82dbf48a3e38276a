// The globals of Node that shared code uses. A browser's bundle gets each where it is named.
export { Buffer } from "buffer/index.js";

export const process = {
  env: {},
  versions: {},
  execPath: "",
  /** A browser only has the clock. */
  cpuUsage: (before = { user: 0 }) => ({ user: 1000 * performance.now() - before.user }),
};
