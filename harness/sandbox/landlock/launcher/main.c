// Runs a command under Landlock and seccomp, with no namespace. It makes three processes:
//
//   the launcher  waits, and is the one that its caller kills;
//   the keeper    answers the command's calls about files, and ends and cleans up everything when either other one ends;
//   the command   runs confined.
//
// usage: launcher ABI FIRST_ID ID_COUNT MAX_PROCESSES SCRATCH_BYTES REFUSAL_STATUS REFUSAL_SCRIPT RUN BOX
//                 PLACE... -- COMMAND...
// A PLACE is a path after + (shown), - (hidden) or ! (refused). Descriptor 4 holds a seccomp filter to add.
// With no arguments, it prints the kernel's Landlock ABI, or 0.
#include "launcher.h"
#include <poll.h>
#include <sched.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <time.h>

enum { SHARED_FILTER = 4, CANNOT_START = 125 };
// The scratch folder is measured again before writing at this speed could fill it.
enum { BYTES_PER_MS = 2 << 20, LONGEST_PAUSE_MS = 25 };

struct settings settings;

long must(long result, const char *action) {
  if (result >= 0) return result;
  fprintf(stderr, "cannot %s: %s\n", action, strerror(errno));
  _exit(CANNOT_START);
}

static int shell_status(int status) {
  return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}

// Ending a sandbox signals every process that can be signalled, so this is checked before anything is started.
static void require_signals_confined(void) {
  bool is_confined = kill(getppid(), 0) < 0 && errno == EPERM;
  must(is_confined ? 0 : -1, "confine signals");
}

_Noreturn void end_sandbox(int status) {
  kill(-1, SIGKILL);
  while (waitpid(-1, NULL, __WALL) > 0) {}
  empty_run_folder();
  _exit(status);
}

static void set_limit(int resource, rlim_t most) {
  struct rlimit limit;
  getrlimit(resource, &limit);
  limit.rlim_cur = limit.rlim_max = most < limit.rlim_max ? most : limit.rlim_max;
  must(setrlimit(resource, &limit), "set a limit");
}

static _Noreturn void run_command(char **command, int rules, int to_keeper) {
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, NULL);
  // A write past the limit then fails, as it does on a full disk.
  signal(SIGXFSZ, SIG_IGN);
  setsid();
  must(setresuid(geteuid(), geteuid(), geteuid()), "change user");
  must(chdir(scratch), "enter the scratch folder");
  set_limit(RLIMIT_NPROC, settings.max_processes);
  set_limit(RLIMIT_FSIZE, settings.scratch_bytes);
  enforce(rules);
  int listener = install_filters(SHARED_FILTER);
  must(write(to_keeper, &listener, sizeof listener), "reach the keeper");
  must(execv(command[0], command), "start the command");
  abort();
}

static long now_ms(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

// Ends the sandbox if the scratch folder is over its limit. Gives the time at which to look again.
static long check_scratch(void) {
  long began = now_ms(), room = scratch_room(), ended = now_ms();
  if (room < 0) end_sandbox(128 + SIGXFSZ);
  // The keeper's time counts as the command's, so a folder that is slow to measure is measured less often.
  long pause = 1 + room / BYTES_PER_MS + 4 * (ended - began);
  return ended + (pause < LONGEST_PAUSE_MS ? pause : LONGEST_PAUSE_MS);
}

static void reap(int child_signals, pid_t command) {
  struct signalfd_siginfo ignored;
  must(read(child_signals, &ignored, sizeof ignored), "read a signal");
  int status;
  for (pid_t pid; (pid = waitpid(-1, &status, WNOHANG | __WALL)) > 0;) {
    if (pid != command) continue;
    check_scratch();
    end_sandbox(shell_status(status));
  }
}

static _Noreturn void keep(char **command, uid_t id, int lifeline) {
  // Out of the process group that the caller kills.
  setsid();
  open_descriptor_folder();
  make_run_folder(id);
  int rules = command_rules(), own_rules = keeper_rules();
  become_keeper(id, view_needs_search_right());
  enforce(own_rules);
  require_signals_confined();
  must(prctl(PR_SET_CHILD_SUBREAPER, 1), "adopt orphans");

  sigset_t signals;
  sigfillset(&signals);
  sigprocmask(SIG_SETMASK, &signals, NULL);
  sigemptyset(&signals);
  sigaddset(&signals, SIGCHLD);
  int child_signals = must(signalfd(-1, &signals, SFD_CLOEXEC), "watch children");
  int from_command[2], listener = -1;
  must(pipe2(from_command, O_CLOEXEC), "make a pipe");
  // Until it starts the command, the child shares our descriptors. So it need only tell us its listener's number.
  pid_t child = must(syscall(SYS_clone, CLONE_FILES | SIGCHLD, 0, 0, 0, 0), "fork");
  if (child == 0) run_command(command, rules, from_command[1]);
  // The caller's own is applied to each file that the keeper makes for it.
  umask(0);

  for (long next_check = 0;;) {
    long now = now_ms();
    if (now >= next_check) next_check = check_scratch();
    struct pollfd events[] = {
        {lifeline, POLLIN, 0}, {child_signals, POLLIN, 0}, {from_command[0], POLLIN, 0}, {listener, POLLIN, 0}};
    poll(events, COUNT(events), next_check - now);
    if (events[0].revents) end_sandbox(128 + SIGKILL);
    if (events[1].revents) reap(child_signals, child);
    if (events[2].revents && read(from_command[0], &listener, sizeof listener) > 0) speed_up(listener);
    if (events[3].revents & POLLIN) answer_call(listener);
  }
}

// Gives the command.
static char **read_arguments(char **words) {
  settings = (struct settings){atoi(words[0]), atol(words[1]), atol(words[2]), atol(words[3]),
                               atol(words[4]), atoi(words[5]), words[6], words[7], words[8]};
  for (words += 9; strcmp(*words, "--") != 0; words++)
    add_to_view(*words + 1, **words == '+' ? SHOWN : **words == '!' ? REFUSED : HIDDEN);
  return words + 1;
}

int main(int count, char **words) {
  if (count == 1) return printf("%d\n", landlock_abi()) < 0;
  must(fcntl(SHARED_FILTER, F_SETFD, FD_CLOEXEC), "find the filter");
  open_descriptor_folder();
  char **command = read_arguments(words + 1);
  must(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), "give up privileges");
  uid_t id = settings.id_count ? claim_user() : getuid();
  if (!settings.id_count) {
    enforce(signal_rules());
    require_signals_confined();
  }

  int lifeline[2], status;
  must(pipe2(lifeline, O_CLOEXEC), "make a pipe");
  pid_t keeper = must(fork(), "fork");
  if (keeper == 0) {
    close(lifeline[1]);
    keep(command, id, lifeline[0]);
  }
  must(waitpid(keeper, &status, 0), "wait");
  if (WIFSIGNALED(status)) {
    // The keeper was killed from outside, so its processes are left to us.
    become_keeper(id, false);
    require_signals_confined();
    kill(-1, SIGKILL);
  }
  return shell_status(status);
}
