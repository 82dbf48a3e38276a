// files/blocking-io.ts in a worker.
export { write } from "../inside/output.ts";
