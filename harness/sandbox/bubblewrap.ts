import { chmodSync, existsSync, openSync, statSync } from "node:fs";
import { BOX } from "./box.ts";
import { viewOptions } from "./bubblewrap-mounts.ts";
import { chooseIdentity } from "./identity.ts";
import { kernelFile } from "./kernel-file.ts";
import { KERNEL_MAX_PROCESSES } from "./limits.ts";
import type { Confinement, Enclosure, Sandbox } from "./sandbox.ts";
import { SCRATCH, scratchMount } from "./scratch.ts";
import { hasSeccompFilter, openSeccompFilter } from "./seccomp.ts";
import { measure } from "./usage.ts";

const NAMESPACES = [
  ...["--unshare-ipc", "--unshare-pid", "--unshare-net", "--unshare-uts", "--unshare-cgroup-try"],
  ...["--die-with-parent", "--new-session", "--hostname", "golf"],
];

function deviceOf(path: string): number | undefined {
  try {
    return statSync(path).dev;
  } catch {
    return undefined;
  }
}

const procSeenBy = (pid: number) => `/proc/${pid}/root/proc`;

/**
 * The first process inside, which leads the others' process group. bubblewrap names it in this file. Nothing unless it sees a
 * /proc of its own: it does not until the sandbox is set up, and after its end any process may be given its number.
 */
function initOf(infoFile: string): number | undefined {
  const pid = Number(/"child-pid": (\d+)/.exec(kernelFile(infoFile))?.[1]);
  const proc = procSeenBy(pid);
  return existsSync(`${proc}/1`) && deviceOf(proc) !== deviceOf("/proc") ? pid : undefined;
}

/** Namespaces and a system-call filter, set up by bubblewrap. */
export class Bubblewrap implements Sandbox {
  readonly kind = "bubblewrap";

  /** Before 0.7, as on Ubuntu 22.04, bubblewrap cannot bound a tmpfs, and so `lacksSize`. */
  constructor(
    private readonly path: string,
    readonly lacksSize = false,
  ) {}

  enclose(confinement: Confinement, workPath: string): Enclosure {
    const { box, scratchMiB } = confinement;
    const identity = chooseIdentity();
    if (identity.uid) chmodSync(box.folder, 0o711);
    const scratch = scratchMount(this.lacksSize, `${workPath}-scratch`, identity.user, scratchMiB);
    const filter = hasSeccompFilter();
    let init: number | undefined;
    return {
      prefix: [
        ...[...scratch.prefix, this.path, ...identity.options, ...NAMESPACES, ...scratch.options],
        ...viewOptions({ ...confinement, files: box.files, isOtherUser: identity.uid !== undefined }),
        ...["--info-fd", "4", ...(filter ? ["--seccomp", "5"] : ["--disable-userns"])],
        ...["--", ...identity.prefix],
      ],
      // bash calls this limit -u, and dash -p.
      prelude: `{ ulimit -u ${KERNEL_MAX_PROCESSES} || ulimit -p ${KERNEL_MAX_PROCESSES}; } 2>/dev/null; box=${BOX} isolated=1`,
      home: SCRATCH,
      cwd: "/",
      // A file, not a pipe: bubblewrap would die on a closed pipe and leave its child waiting for ever.
      descriptors: [openSync(workPath, "w"), ...(filter ? [openSeccompFilter(box)] : [])],
      uid: identity.uid,
      endsWhole: true,
      innerGroup: () => initOf(workPath),
      usage() {
        init ??= initOf(workPath);
        return init === undefined ? undefined : measure(procSeenBy(init));
      },
    };
  }
}
