// Who a solution runs as under bubblewrap. It is never root where that can be helped, since the process limit ignores root.
import { randomInt } from "node:crypto";
import { once } from "../once.ts";
import { HIGH_IDS, hasCapabilities, hasIds } from "./user-ids.ts";
import { SYSTEM_PATH, which } from "./which.ts";

const NOBODY = 65534;

export interface Identity {
  /** Who starts bubblewrap, when not ourselves. */
  uid?: number;
  /** The user that the solution sees itself as, where it has a user namespace of its own. */
  user?: { uid: number; gid: number };
  options: string[];
  /** Goes before the command. */
  prefix: string[];
}

const powersOfRoot = once(() => ({
  setpriv: hasCapabilities("sysAdmin") && hasIds(HIGH_IDS) && which("setpriv", SYSTEM_PATH),
  canBeNobody: hasIds({ first: NOBODY, count: 1 }),
}));

export function chooseIdentity(): Identity {
  const ordinary = { options: ["--unshare-user"], prefix: [] };
  const user = { uid: process.getuid?.() ?? NOBODY, gid: process.getgid?.() ?? NOBODY };
  if (user.uid !== 0) return { ...ordinary, user };
  const { setpriv, canBeNobody } = powersOfRoot();
  if (setpriv) {
    // Root does the mounting, since toolchains may be under /root. A user id for each sandbox gives each its own limit.
    const id = String(HIGH_IDS.first + randomInt(HIGH_IDS.count));
    return {
      options: ["--cap-drop", "ALL", "--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID"],
      prefix: [setpriv, "--reuid", id, "--regid", id, "--clear-groups", "--inh-caps=-all"],
    };
  }
  const nobody = { uid: NOBODY, gid: NOBODY };
  if (canBeNobody) return { ...ordinary, uid: NOBODY, user: nobody };
  // With only one id there is nobody to become, so the sandbox's own namespace renames us and drops root's powers.
  return { options: [...ordinary.options, ...asUser(nobody)], prefix: [], user: nobody };
}

/** The options with which root of a user namespace starts the solution as this user, with no capabilities. */
export function asUser({ uid, gid }: NonNullable<Identity["user"]>): string[] {
  return ["--uid", String(uid), "--gid", String(gid), "--cap-drop", "ALL"];
}
