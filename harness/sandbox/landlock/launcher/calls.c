// Which calls go to the keeper, and how it hears of one, reads it and replies. calls.h gives the outline.
#include "calls.h"
#include <linux/seccomp.h>
#include <sys/ioctl.h>

// Newer than some systems' headers.
enum { ADD_AND_ANSWER = 1 << 1 };

pid_t caller;
static int listener;
static struct seccomp_notif call;
static int held[8], held_count;

int hold(int descriptor) {
  if (descriptor >= 0) held[held_count++] = descriptor;
  return descriptor;
}

long outcome(long result) {
  return result < 0 ? -errno : result;
}

mode_t less_umask(mode_t mode) {
  char text[256];
  snprintf(text, sizeof text, "/proc/%d/status", caller);
  ssize_t length = read(hold(open(text, O_RDONLY)), text, sizeof text - 1);
  text[length < 0 ? 0 : length] = 0;
  const char *line = strstr(text, "\nUmask:");
  return line ? mode & ~strtol(line + strlen("\nUmask:"), NULL, 8) : mode;
}

long hand_over(int file, int flags) {
  if (hold(file) < 0) return -errno;
  struct seccomp_notif_addfd handover = {
      .id = call.id, .flags = ADD_AND_ANSWER, .srcfd = file, .newfd_flags = flags & O_CLOEXEC};
  return ioctl(listener, SECCOMP_IOCTL_NOTIF_ADDFD, &handover) < 0 ? -errno : ANSWERED;
}

void reply(long answer) {
  struct seccomp_notif_resp response = {.id = call.id};
  if (answer == PASS_ON) response.flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE;
  else if (answer < 0) response.error = answer;
  else response.val = answer;
  if (answer != ANSWERED) ioctl(listener, SECCOMP_IOCTL_NOTIF_SEND, &response);
}

#define FIRST_ARGUMENT 1000000
#define ARG(index) (FIRST_ARGUMENT + index)

const struct call CALLS[] = {
    {SYS_openat, open_file, {ARG(1), ARG(2), ARG(3)}},
    {SYS_newfstatat, stat_file, {ARG(0), ARG(1), ARG(2), ARG(3)}},
    {SYS_fstat, stat_file, {ARG(0), 0, ARG(1), AT_EMPTY_PATH}},
    {SYS_statx, statx_file, {ARG(0), ARG(1), ARG(2), ARG(3), ARG(4)}},
    {SYS_faccessat, check_access, {ARG(1), ARG(2)}},
    {SYS_faccessat2, check_access, {ARG(1), ARG(2)}},
    {SYS_readlinkat, read_link, {ARG(1), ARG(2), ARG(3)}},
    {SYS_execve, start_program, {ARG(0)}},
    {SYS_execveat, start_program, {ARG(1)}},
    {SYS_chdir, change_folder, {ARG(0)}},
    {SYS_mkdirat, make_folder, {ARG(0), ARG(1), ARG(2)}},
    {SYS_mknodat, make_node, {ARG(0), ARG(1), ARG(2)}},
    {SYS_symlinkat, make_symbolic_link, {ARG(0), ARG(1), ARG(2)}},
    {SYS_linkat, make_link, {ARG(0), ARG(1), ARG(2), ARG(3)}},
    {SYS_renameat, rename_entry, {ARG(0), ARG(1), ARG(2), ARG(3), 0}},
    {SYS_renameat2, rename_entry, {ARG(0), ARG(1), ARG(2), ARG(3), ARG(4)}},
    {SYS_unlinkat, remove_entry, {ARG(0), ARG(1), ARG(2)}},
    {SYS_fchmodat, change_mode, {ARG(0), ARG(1), ARG(2)}},
    {SYS_fchmod, change_mode, {ARG(0), 0, ARG(1)}},
    {SYS_utimensat, change_times, {ARG(0), ARG(1), ARG(2), ARG(3)}},
    {SYS_truncate, change_size, {ARG(0), ARG(1)}},
    {SYS_rt_sigaction, handle_child_signal, {ARG(1)}},
// x86-64 also has the older forms.
#ifdef SYS_open
    {SYS_open, open_file, {ARG(0), ARG(1), ARG(2)}},
    {SYS_creat, open_file, {ARG(0), O_WRONLY | O_CREAT | O_TRUNC, ARG(1)}},
    {SYS_stat, stat_file, {AT_FDCWD, ARG(0), ARG(1), 0}},
    {SYS_lstat, stat_file, {AT_FDCWD, ARG(0), ARG(1), AT_SYMLINK_NOFOLLOW}},
    {SYS_access, check_access, {ARG(0), ARG(1)}},
    {SYS_readlink, read_link, {ARG(0), ARG(1), ARG(2)}},
    {SYS_mkdir, make_folder, {AT_FDCWD, ARG(0), ARG(1)}},
    {SYS_mknod, make_node, {AT_FDCWD, ARG(0), ARG(1)}},
    {SYS_symlink, make_symbolic_link, {ARG(0), AT_FDCWD, ARG(1)}},
    {SYS_link, make_link, {AT_FDCWD, ARG(0), AT_FDCWD, ARG(1)}},
    {SYS_rename, rename_entry, {AT_FDCWD, ARG(0), AT_FDCWD, ARG(1), 0}},
    {SYS_unlink, remove_entry, {AT_FDCWD, ARG(0), 0}},
    {SYS_rmdir, remove_entry, {AT_FDCWD, ARG(0), AT_REMOVEDIR}},
    {SYS_chmod, change_mode, {AT_FDCWD, ARG(0), ARG(1)}},
#endif
};
const int CALL_COUNT = COUNT(CALLS);

void answer_call(int from) {
  listener = from;
  memset(&call, 0, sizeof call);
  if (ioctl(listener, SECCOMP_IOCTL_NOTIF_RECV, &call) < 0) return;
  caller = call.pid;
  const struct call *known = CALLS;
  while (known->number != call.data.nr) known++;
  long arguments[COUNT(known->arguments)];
  for (size_t at = 0; at < COUNT(arguments); at++) {
    long given = known->arguments[at];
    arguments[at] = given >= FIRST_ARGUMENT ? (long)call.data.args[given - FIRST_ARGUMENT] : given;
  }
  reply(known->answer(arguments));
  while (held_count > 0) close(held[--held_count]);
}
