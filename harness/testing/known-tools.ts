import { openContest } from "../contest/contest.ts";
import { Cache } from "../files/cache.ts";

const known = new Map();
const isAboutTools = (slot) => /^(sandbox$|toolchain |view )/.test(slot);

/** Shares what it learns of the machine's tools with other contests. Each key names the tool's file and its age. */
class SharingCache extends Cache {
  get(slot, key) {
    return isAboutTools(slot) ? known.get(`${slot} ${key}`) : super.get(slot, key);
  }

  set(slot, key, value) {
    if (isAboutTools(slot)) known.set(`${slot} ${key}`, value);
    else super.set(slot, key, value);
  }
}

/** A test's contest is new, and inspecting its tools again would take longer than judging. */
export const openKnowingTools = (root) => ({ ...openContest(root), cache: new SharingCache(root) });
