// Calls that enter a folder or start a program. The keeper cannot make these for the caller.
#include "calls.h"

static bool works_in_scratch(void) {
  char path[32], real[PATH_MAX];
  snprintf(path, sizeof path, "/proc/%d/cwd", caller);
  return resolve(path, real) && !strcmp(real, scratch);
}

// Only the caller can change its own folder. `cd /tmp` works because it starts there.
long change_folder(const long *arguments) {
  struct target target;
  locate(&target, arguments[0]);
  if (!target.stand_in) return target.sight == HIDDEN ? -ENOENT : PASS_ON;
  return target.stand_in == scratch && !target.rest[strspn(target.rest, "/")] && works_in_scratch() ? 0 : -ENOENT;
}

static long check_program(long address) {
  struct target target;
  locate(&target, address);
  if (target.sight == HIDDEN) return -ENOENT;
  if (target.sight == REFUSED) {
    dprintf(STDERR_FILENO, "%s: cannot be started here\n", strrchr(target.path, '/') + 1);
    end_sandbox(settings.refusal_status);
  }
  if (target.stand_in != scratch) return PASS_ON;
  // Only the caller can start it, so /tmp/a is turned into .////a in the caller's memory.
  size_t length = target.rest - target.path;
  return works_in_scratch() && write_bytes(address, ".///////", length) ? PASS_ON : -ENOENT;
}

// The caller is about to get new memory. After vfork its old memory lives on, as its parent's.
long start_program(const long *arguments) {
  long answer = check_program(arguments[0]);
  forget_memory();
  return answer;
}
