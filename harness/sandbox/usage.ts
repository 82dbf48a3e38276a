import { readdirSync } from "node:fs";
import { kernelFile } from "./kernel-file.ts";

export interface Usage {
  /** Of every live process, and of the children they have waited for. */
  cpuMs: number;
  /** Memory in use, not counting mapped files. */
  memoryBytes: number;
  /** The most that any one process has asked for, used or not. */
  largestDataBytes: number;
  /** Threads count too, as they do for the kernel's limit. */
  processes: number;
  /** Something is running, or waiting for a core or a disk. */
  busy: boolean;
}

// Linux reports times in hundredths of a second on every architecture that Node runs on.
const TICK_MS = 10;

/** The fields of /proc/PID/stat after the name, which may hold spaces and brackets. */
function statOf(folder: string): string[] {
  const line = kernelFile(`${folder}/stat`);
  return line.slice(line.lastIndexOf(")") + 2).split(" ");
}

export const processesIn = (proc: string) => readdirSync(proc).filter((name) => /^\d/.test(name));

/** Picks a sandbox's processes from the ids in a /proc. */
export type ProcessFilter = (pids: string[]) => string[];

/** Sums the processes of a /proc that `pickOurs` picks. Gives nothing where there is no /proc. */
export function measure(proc: string, pickOurs: ProcessFilter = (pids) => pids): Usage | undefined {
  let pids: string[];
  try {
    pids = pickOurs(processesIn(proc));
  } catch {
    return undefined;
  }
  const usage = { cpuMs: 0, memoryBytes: 0, largestDataBytes: 0, processes: 0, busy: false };
  for (const pid of pids) {
    const stat = statOf(`${proc}/${pid}`);
    const status = kernelFile(`${proc}/${pid}/status`);
    const bytes = (field: RegExp) => Number(field.exec(status)?.[1] ?? 0) * 1024;
    usage.cpuMs += stat.slice(11, 15).reduce((sum, ticks) => sum + Number(ticks) * TICK_MS, 0);
    usage.processes += Number(stat[17] ?? 0);
    usage.memoryBytes += bytes(/^RssAnon:\s*(\d+)/m) + bytes(/^RssShmem:\s*(\d+)/m);
    usage.largestDataBytes = Math.max(usage.largestDataBytes, bytes(/^VmData:\s*(\d+)/m));
    usage.busy ||=
      stat[0] === "R" || stat[0] === "D" || (Number(stat[17]) > 1 && hasBusyThread(`${proc}/${pid}`));
  }
  return usage;
}

/** The memory that one process has in use; 0 where there is no /proc. */
export function residentBytes(pid: number): number {
  return Number(/^VmRSS:\s*(\d+)/m.exec(kernelFile(`/proc/${pid}/status`))?.[1] ?? 0) * 1024;
}

function hasBusyThread(folder: string): boolean {
  try {
    return readdirSync(`${folder}/task`).some((thread) => statOf(`${folder}/task/${thread}`)[0] === "R");
  } catch {
    return false;
  }
}

/** Picks one session's processes out of the machine's, reading each stranger only once. */
export function sessionFilter(leader: number): ProcessFilter {
  const known = new Map<string, boolean>();
  return (pids) =>
    pids.filter((pid) => {
      if (!known.has(pid)) known.set(pid, statOf(`/proc/${pid}`)[3] === String(leader));
      return known.get(pid);
    });
}

/**
 * The same for a process's descendants. An orphan must be adopted by one of them. `older` are processes that were there
 * before it, which need not be read at all.
 */
export function descendantFilter(ancestor: number, older: string[]): ProcessFilter {
  const known = new Map(older.map((pid) => [pid, false]));
  const isBelow = (pid: string): boolean | undefined => {
    if (pid === "0") return false;
    if (known.has(pid)) return known.get(pid);
    const parent = statOf(`/proc/${pid}`)[1];
    // If it or its parent has just ended, there is no answer until the next sample.
    const answer = parent === undefined ? undefined : parent === String(ancestor) || isBelow(parent);
    if (answer !== undefined) known.set(pid, answer);
    return answer;
  };
  return (pids) => {
    // The id of a process that has ended may go to a new one.
    const listed = new Set(pids);
    for (const pid of known.keys()) if (!listed.has(pid)) known.delete(pid);
    return pids.filter(isBelow);
  };
}
