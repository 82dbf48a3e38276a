// Closes what namespaces would have closed and Landlock does not, and sends the calls of calls.c to the keeper.
// The shared filter, from seccomp.ts, has already refused other architectures' calls.
#include "launcher.h"
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <stddef.h>
#include <sys/ioctl.h>
#include <sys/socket.h>

// These are newer than some systems' headers.
enum { WAIT_KILLABLE_RECV = 1 << 5, SYNC_WAKE_UP = 1 };
#define SET_LISTENER_FLAGS _IOW('!', 4, uint64_t)
// fchmodat2. Calls from here on are refused, so that a new kernel opens nothing. libc does without them.
enum { FIRST_UNKNOWN_CALL = 452 };

#define FAIL(error) (SECCOMP_RET_ERRNO | (error))

static const int SOCKETS[] = {SYS_socket, SYS_bind, SYS_connect};
static const int OWNERS[] = {SYS_fchown, SYS_fchownat,
#ifdef SYS_chown
                             SYS_chown, SYS_lchown
#endif
};
// fallocate takes space faster than the keeper can count it.
static const int UNSUPPORTED[] = {SYS_setxattr,    SYS_lsetxattr,    SYS_fsetxattr,    SYS_getxattr,
                                  SYS_lgetxattr,   SYS_listxattr,    SYS_llistxattr,   SYS_removexattr,
                                  SYS_lremovexattr, SYS_fremovexattr, SYS_fallocate};
// Other processes' IPC objects, watches on any folder, and ways to reach a file past the keeper.
static const int ABSENT[] = {SYS_shmat,     SYS_shmctl,     SYS_semop,         SYS_semtimedop,
                             SYS_semctl,    SYS_msgsnd,     SYS_msgrcv,        SYS_msgctl,
                             SYS_mq_unlink, SYS_ioprio_set, SYS_inotify_init1, SYS_fanotify_init,
                             SYS_openat2,   SYS_open_by_handle_at,
#ifdef SYS_utime
                             SYS_utime,     SYS_utimes,     SYS_futimesat,     SYS_inotify_init
#endif
};
// Their first argument is a process, and 0 is the caller.
static const int ON_A_PROCESS[] = {SYS_prlimit64,          SYS_sched_setaffinity, SYS_sched_setparam,
                                   SYS_sched_setscheduler, SYS_sched_setattr,     SYS_setpriority};

static struct sock_filter program[BPF_MAXINSNS];
static unsigned short length;

static void add(uint16_t code, uint32_t operand, uint8_t skip_if_true, uint8_t skip_if_false) {
  program[length++] = (struct sock_filter){code, skip_if_true, skip_if_false, operand};
}

static void load_number(void) {
  add(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr), 0, 0);
}

static void always(int call, uint32_t action) {
  add(BPF_JMP | BPF_JEQ, call, 0, 1);
  add(BPF_RET, action, 0, 0);
}

static void always_each(const int *calls, size_t count, uint32_t action) {
  for (size_t at = 0; at < count; at++) always(calls[at], action);
}

enum test { IS_NOT, IS };

// Takes the action if these bits of the argument's low half have this value, or if they have not.
static void when(int call, int argument, uint32_t bits, enum test test, uint32_t value, uint32_t action) {
  add(BPF_JMP | BPF_JEQ, call, 0, 5);
  add(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, args) + 8 * argument, 0, 0);
  add(BPF_ALU | BPF_AND, bits, 0, 0);
  add(BPF_JMP | BPF_JEQ, value, test == IS_NOT, test == IS);
  add(BPF_RET, action, 0, 0);
  load_number();
}

static void write_program(void) {
  load_number();
  add(BPF_JMP | BPF_JGE, FIRST_UNKNOWN_CALL, 0, 1);
  add(BPF_RET, FAIL(ENOSYS), 0, 0);
  when(SYS_rt_sigaction, 0, ~0u, IS_NOT, SIGCHLD, SECCOMP_RET_ALLOW);
  for (int at = 0; at < CALL_COUNT; at++) always(CALLS[at].number, SECCOMP_RET_USER_NOTIF);
  always_each(SOCKETS, COUNT(SOCKETS), FAIL(EACCES));
  always_each(OWNERS, COUNT(OWNERS), FAIL(EPERM));
  always_each(UNSUPPORTED, COUNT(UNSUPPORTED), FAIL(EOPNOTSUPP));
  always_each(ABSENT, COUNT(ABSENT), FAIL(ENOSYS));
  for (size_t at = 0; at < COUNT(ON_A_PROCESS); at++) when(ON_A_PROCESS[at], 0, ~0u, IS_NOT, 0, FAIL(EPERM));
  when(SYS_setpriority, 1, ~0u, IS_NOT, 0, FAIL(EPERM));
  // Runtimes use a pair of sockets as a pipe. One for datagrams could also send to any named socket.
  when(SYS_socketpair, 0, ~0u, IS_NOT, AF_UNIX, FAIL(EACCES));
  when(SYS_socketpair, 1, SOCK_DGRAM, IS, SOCK_DGRAM, FAIL(EACCES));
  // Requests of type T are those of terminals and pipes. Others can change a file that is open only for reading.
  when(SYS_ioctl, 1, 0xff00, IS_NOT, 'T' << 8, FAIL(ENOTTY));
  // A lease stalls whoever opens the file next, and F_NOTIFY is a watch on a folder.
  when(SYS_fcntl, 1, ~0u, IS, F_SETLEASE, FAIL(EINVAL));
  when(SYS_fcntl, 1, ~0u, IS, F_NOTIFY, FAIL(EINVAL));
  add(BPF_RET, SECCOMP_RET_ALLOW, 0, 0);
}

static int install(unsigned flags) {
  struct sock_fprog filter = {length, program};
  length = 0;
  return must(syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, flags, &filter), "install a seccomp filter");
}

// Gives the descriptor on which the keeper hears of calls.
int install_filters(int shared_filter) {
  length = must(read(shared_filter, program, sizeof program), "read the filter") / sizeof *program;
  install(0);
  write_program();
  return install(SECCOMP_FILTER_FLAG_NEW_LISTENER | WAIT_KILLABLE_RECV);
}

// From Linux 6.6, the keeper can be woken on its caller's core, which is several times quicker.
void speed_up(int listener) {
  ioctl(listener, SET_LISTENER_FLAGS, SYNC_WAKE_UP);
}
