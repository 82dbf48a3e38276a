// Who the sandbox runs as. Under root it takes two ids. The command has the first. The keeper acts as the first, but its
// real id is the second: so it can signal the command's processes and no others, and they cannot signal it.
#include "launcher.h"
#include <grp.h>
#include <linux/capability.h>
#include <linux/securebits.h>
#include <pwd.h>
#include <sys/random.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/un.h>

enum { MAX_TRIES = 100 };

// The next process in an open /proc, or 0 after the last.
pid_t next_process(DIR *proc) {
  for (struct dirent *entry; proc && (entry = readdir(proc));)
    if (atoi(entry->d_name) > 0) return atoi(entry->d_name);
  return 0;
}

bool is_in_sandbox(pid_t pid) {
  return pid > 0 && pid != getpid() && kill(pid, 0) == 0;
}

static bool has_account(uid_t id) {
  return getpwuid(id) || getpwuid(id + 1) || getgrgid(id);
}

// Asking for a user's priority fails so only if it has no process. That is far quicker than reading /proc.
static bool has_process(uid_t id) {
  errno = 0;
  getpriority(PRIO_USER, id);
  return errno != ESRCH;
}

// Two launchers may pick one id at the same moment. Only one gets the socket's name, which is free again when it ends.
static bool reserve(uid_t id) {
  struct sockaddr_un address = {.sun_family = AF_UNIX};
  snprintf(address.sun_path + 1, sizeof address.sun_path - 1, "sandbox-user-%u", id);
  int claim = must(socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0), "reserve a user id");
  if (bind(claim, (struct sockaddr *)&address, sizeof address) == 0) return true;
  close(claim);
  return false;
}

// The choice is random because other containers on this kernel choose too, and cannot be asked.
uid_t claim_user(void) {
  for (int tries = 0; tries < MAX_TRIES; tries++) {
    uint32_t random;
    must(getrandom(&random, sizeof random, 0), "pick a user id");
    uid_t id = settings.first_id + 2 * (random % (settings.id_count / 2));
    if (!has_account(id) && reserve(id) && !has_process(id) && !has_process(id + 1)) return id;
  }
  errno = EUSERS;
  return must(-1, "find a free user id");
}

// Drops every capability. `needs_search_right` keeps one, to reach shown files in a folder such as /root.
void become_keeper(uid_t id, bool needs_search_right) {
  struct __user_cap_header_struct header = {_LINUX_CAPABILITY_VERSION_3, 0};
  struct __user_cap_data_struct held[2], kept[2] = {{0}};
  must(syscall(SYS_capget, &header, held), "read capabilities");
  // A container has only the wider of the two. Landlock bounds either.
  int right = held[0].permitted >> CAP_DAC_READ_SEARCH & 1 ? CAP_DAC_READ_SEARCH : CAP_DAC_OVERRIDE;
  bool keeps_right = settings.id_count && needs_search_right;
  if (keeps_right) {
    // Without this, access() would ignore the capability.
    must(prctl(PR_SET_SECUREBITS, SECBIT_NO_SETUID_FIXUP), "reach a folder that is closed to other users");
    kept[0].effective = kept[0].permitted = kept[0].inheritable = 1u << right;
  }
  if (settings.id_count) {
    must(setgroups(0, NULL), "change groups");
    must(setresgid(id, id, id), "change group");
    must(setresuid(id + 1, id, id + 1), "change user");
  }
  must(syscall(SYS_capset, &header, kept), "drop capabilities");
  if (keeps_right) must(prctl(PR_CAP_AMBIENT, PR_CAP_AMBIENT_RAISE, right, 0, 0), "pass on a capability");
}
