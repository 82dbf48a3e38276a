import type { Driver } from "../../language.ts";
import { isModule, plans, warmStart } from "./plans.ts";

export const driver: Driver = {
  plans,
  warmStart,
  bundler: {
    isModule,
    bundle: async (file, source) => (await import("./bundle.ts")).bundle(file, source),
  },
  truthy: Boolean,
};
