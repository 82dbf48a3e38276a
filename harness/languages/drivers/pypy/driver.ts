import { CPYTHON } from "../python/driver.ts";
import { driverFor } from "../python/plans.ts";

export const driver = driverFor({
  ...CPYTHON,
  // By default it is half the processor's cache, which on a server may be most of the memory limit.
  environment: "PYPY_GC_NURSERY=4MB",
  driverSwitches: "",
  callBytes: 1500,
  startupMs: { forked: 4, started: 80 },
});
