// Calls that open a file.
#include "calls.h"
#include <linux/openat2.h>

// What can be read in /proc, and in the folder there of one of the sandbox's processes.
static const char SYSTEM_FACTS[] = " cpuinfo filesystems loadavg meminfo stat uptime version sys/kernel/osrelease "
                                   "sys/kernel/pid_max sys/kernel/random/uuid sys/vm/max_map_count "
                                   "sys/vm/overcommit_memory ";
static const char PROCESS_FACTS[] = " auxv cmdline comm environ fd limits maps smaps stat statm status task ";

// No link and no `..` can lead out of the folder.
static int open_beneath(const char *folder, const char *rest, int flags, int mode) {
  rest += strspn(rest, "/");
  if (!*rest) return open(folder, flags, 0);
  struct open_how how = {(unsigned)flags, flags & O_CREAT ? mode & 0777 : 0, RESOLVE_BENEATH | RESOLVE_NO_MAGICLINKS};
  return syscall(SYS_openat2, hold(open(folder, O_PATH)), rest, &how, sizeof how);
}

static long open_stand_in(const struct target *target, int flags, int mode) {
  // The kernel cannot hand over an O_PATH descriptor.
  flags &= ~O_PATH;
  if (flags & O_CREAT) mode = less_umask(mode);
  struct stat status;
  int found = hold(open_beneath(target->stand_in, target->rest, O_PATH, 0));
  if (fstat(found, &status) < 0 || !S_ISFIFO(status.st_mode))
    return hand_over(open_beneath(target->stand_in, target->rest, flags, mode), flags);
  // Opening a pipe waits for its other end, which the keeper must not do.
  pid_t helper = fork();
  if (helper != 0) return helper < 0 ? -errno : ANSWERED;
  reply(hand_over(open_beneath(target->stand_in, target->rest, flags, mode), flags));
  _exit(0);
}

static bool is_listed(const char *name, const char *list) {
  char word[64];
  return !strchr(name, ' ') && snprintf(word, sizeof word, " %s ", name) < (int)sizeof word && strstr(list, word);
}

// Landlock closes all of /proc, since a rule cannot tell the sandbox's processes from others.
static long open_in_proc(const char *rest, int flags) {
  char path[128], *after_number;
  rest += strspn(rest, "/");
  if (!*rest) return hand_over(open_process_listing(), flags);
  pid_t pid = strtol(rest, &after_number, 10);
  const char *fact = path_within(rest, "self") ?: path_within(rest, "thread-self");
  if (fact) pid = caller;
  else fact = after_number;
  if (is_listed(rest, SYSTEM_FACTS)) snprintf(path, sizeof path, "/proc/%s", rest);
  else if (*fact == '/' && is_listed(fact + 1, PROCESS_FACTS) && is_in_sandbox(pid))
    snprintf(path, sizeof path, "/proc/%d%s", pid, fact);
  else return PASS_ON;
  return hand_over(open(path, O_RDONLY), flags);
}

long open_file(const long *arguments) {
  int flags = arguments[1], access = flags & O_ACCMODE;
  // A file that never had a name could not be counted. libc makes a named one instead.
  if ((flags & O_TMPFILE) == O_TMPFILE) return -EOPNOTSUPP;
  // This mode asks for neither reading nor writing, so Landlock would allow it on any file or device.
  if (access == O_ACCMODE) return -EACCES;
  // Before ABI 3, Landlock would let this empty a file that may only be read.
  if (flags & O_TRUNC && access == O_RDONLY) return -EACCES;
  struct target target;
  locate(&target, arguments[0]);
  if (target.sight == HIDDEN) return -ENOENT;
  if (target.stand_in) return open_stand_in(&target, flags, arguments[2]);
  if (access != O_RDONLY || flags & O_PATH) return PASS_ON;
  if (flags & O_DIRECTORY && *target.real && is_partly_shown(target.real))
    return hand_over(open_partial_listing(target.real), flags);
  const char *in_proc = path_within(target.path, "/proc");
  return in_proc ? open_in_proc(in_proc, flags) : PASS_ON;
}
