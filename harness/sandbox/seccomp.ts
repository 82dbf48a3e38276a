// A system-call filter, as the classic BPF that both sandboxes load.
import { existsSync, openSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Box } from "./box.ts";

interface Architecture {
  audit: number;
  clone: number;
  refused: number[];
}

// System V and POSIX IPC, keyrings and memory files outlive a case or hide memory from the count. The rest is kernel
// surface that no solution needs. In order: shmget, semget, msgget, mq_open, add_key, request_key, keyctl,
// memfd_create, ptrace, process_vm_readv, process_vm_writev, unshare, setns, bpf, perf_event_open, userfaultfd.
const ARCHITECTURES: Partial<Record<string, Architecture>> = {
  x64: {
    audit: 0xc000003e,
    clone: 56,
    refused: [29, 64, 68, 240, 248, 249, 250, 319, 101, 310, 311, 272, 308, 321, 298, 323],
  },
  arm64: {
    audit: 0xc00000b7,
    clone: 220,
    refused: [194, 190, 186, 180, 217, 218, 219, 279, 117, 270, 271, 97, 268, 280, 241, 282],
  },
};
// io_uring_setup, clone3 (a filter cannot read its flags; libc falls back to clone) and memfd_secret.
const REFUSED_EVERYWHERE = [425, 435, 447];

const [LOAD, IF_EQUAL, IF_AT_LEAST, IF_ANY_BIT, RETURN] = [0x20, 0x15, 0x35, 0x45, 0x06];
const [NUMBER, ARCH, FIRST_ARGUMENT] = [0, 4, 16];
const ALLOW = 0x7fff0000;
const ENOSYS = 0x00050000 | 38;
const X32_CALLS = 0x40000000;
const CLONE_NEWUSER = 0x10000000;

type Instruction = [code: number, skipIfTrue: number, skipIfFalse: number, operand: number];

function seccompFilter(architecture: Architecture): Buffer {
  const refuse: Instruction = [RETURN, 0, 0, ENOSYS];
  const refuseIf = (test: number, operand: number): Instruction[] => [[test, 0, 1, operand], refuse];
  const program: Instruction[] = [
    [LOAD, 0, 0, ARCH],
    [IF_EQUAL, 1, 0, architecture.audit],
    refuse,
    [LOAD, 0, 0, NUMBER],
    ...refuseIf(IF_AT_LEAST, X32_CALLS),
    ...[...architecture.refused, ...REFUSED_EVERYWHERE].flatMap((call) => refuseIf(IF_EQUAL, call)),
    [IF_EQUAL, 0, 3, architecture.clone],
    [LOAD, 0, 0, FIRST_ARGUMENT],
    ...refuseIf(IF_ANY_BIT, CLONE_NEWUSER),
    [RETURN, 0, 0, ALLOW],
  ];
  const bytes = Buffer.alloc(program.length * 8);
  program.forEach(([code, skipIfTrue, skipIfFalse, operand], index) => {
    bytes.writeUInt16LE(code, index * 8);
    bytes.writeUInt8(skipIfTrue, index * 8 + 2);
    bytes.writeUInt8(skipIfFalse, index * 8 + 3);
    bytes.writeUInt32LE(operand, index * 8 + 4);
  });
  return bytes;
}

export const hasSeccompFilter = () => process.arch in ARCHITECTURES;

/** A descriptor from which to read the filter, where `hasSeccompFilter`. */
export function openSeccompFilter(box: Box): number {
  const file = join(box.folder, "seccomp");
  if (!existsSync(file)) writeFileSync(file, seccompFilter(ARCHITECTURES[process.arch] as Architecture));
  return openSync(file, "r");
}
