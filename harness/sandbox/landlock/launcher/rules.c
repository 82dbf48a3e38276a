// The Landlock rulesets. The numbers are the kernel's, from Documentation/userspace-api/landlock.rst and
// linux/landlock.h, and are written out so that old headers will do.
#include "launcher.h"

enum { CREATE_RULESET = 444, ADD_RULE = 445, RESTRICT_SELF = 446 };
enum { ASK_VERSION = 1, PATH_BENEATH = 1, LOG_SAME_EXEC_OFF = 1 };
enum { SCOPE_ABSTRACT_SOCKET = 1, SCOPE_SIGNAL = 2 };
enum {
  EXECUTE = 1 << 0,
  WRITE_FILE = 1 << 1,
  READ_FILE = 1 << 2,
  READ_DIR = 1 << 3,
  MAKE_REG = 1 << 8,
  REFER = 1 << 13,
  TRUNCATE = 1 << 14,
  READING = EXECUTE | READ_FILE | READ_DIR,
};

static const char *DEVICES[] = {"/dev/null", "/dev/zero", "/dev/full", "/dev/random", "/dev/urandom"};

int landlock_abi(void) {
  int abi = syscall(CREATE_RULESET, NULL, 0, ASK_VERSION);
  return abi < 0 ? 0 : abi;
}

// Every right up to TRUNCATE, which came with ABI 3. Later ones are for devices and sockets, which filter.c closes.
static uint64_t all_rights(void) {
  return (settings.abi >= 3 ? 2 * TRUNCATE : TRUNCATE) - 1;
}

static int new_rules(uint64_t handled) {
  struct {
    uint64_t files, network, scopes;
  } attributes = {handled, 0, settings.abi >= 6 ? SCOPE_ABSTRACT_SOCKET | SCOPE_SIGNAL : 0};
  return must(syscall(CREATE_RULESET, &attributes, sizeof attributes, 0), "make a Landlock ruleset");
}

static void allow_open_file(int rules, int descriptor, uint64_t rights) {
  struct __attribute__((packed)) {
    uint64_t rights;
    int32_t descriptor;
  } rule = {rights & all_rights(), descriptor};
  // A rule that cannot be added leaves its file closed.
  syscall(ADD_RULE, rules, PATH_BENEATH, &rule, 0);
}

static void allow(int rules, int folder, const char *name, uint64_t rights) {
  int descriptor = openat(folder, name, O_PATH | O_NOFOLLOW | O_CLOEXEC);
  if (descriptor < 0) return;
  allow_open_file(rules, descriptor, rights);
  close(descriptor);
}

// A rule covers all that is beneath it. So a folder that holds something closed gets a rule for each other entry.
static void allow_reading(int rules, int parent, const char *name, const char *path, bool is_folder) {
  bool holds_hidden = is_folder && holds(path, HIDDEN);
  if (!holds_hidden && !(is_folder && holds(path, REFUSED))) {
    allow(rules, parent, name, is_folder ? READING : EXECUTE | READ_FILE);
    return;
  }
  if (!holds_hidden) allow(rules, parent, name, READ_DIR);
  DIR *folder = opendir(path);
  if (!folder) return;
  for (struct dirent *entry; (entry = next_entry(folder));) {
    char inner[PATH_MAX];
    struct stat status;
    if (entry->d_type == DT_LNK) continue;
    if (snprintf(inner, sizeof inner, "%s/%s", path, entry->d_name) >= PATH_MAX) continue;
    if (sight_of(inner) != SHOWN) continue;
    bool is_inner_folder = entry->d_type != DT_REG && lstat(inner, &status) == 0 && S_ISDIR(status.st_mode);
    allow_reading(rules, dirfd(folder), entry->d_name, inner, is_inner_folder);
  }
  closedir(folder);
}

static void allow_devices(int rules, uint64_t rights) {
  for (size_t at = 0; at < COUNT(DEVICES); at++) allow(rules, AT_FDCWD, DEVICES[at], rights);
  // So that /dev/stdout and /dev/stderr open.
  allow_open_file(rules, STDOUT_FILENO, WRITE_FILE | TRUNCATE);
  allow_open_file(rules, STDERR_FILENO, WRITE_FILE | TRUNCATE);
}

// In its scratch folder the command can make and write files. Every other change goes through the keeper.
int command_rules(void) {
  int rules = new_rules(all_rights());
  for (struct place *place = places; place < places + place_count; place++) {
    struct stat status;
    if (place->sight == SHOWN && stat(place->path, &status) == 0)
      allow_reading(rules, AT_FDCWD, place->path, place->path, S_ISDIR(status.st_mode));
  }
  allow_devices(rules, READ_FILE | WRITE_FILE | TRUNCATE);
  allow(rules, AT_FDCWD, scratch, WRITE_FILE | TRUNCATE | MAKE_REG);
  return rules;
}

// The command inherits these too, so they include all that it may write.
int keeper_rules(void) {
  int rules = new_rules(all_rights() & ~READING);
  allow_devices(rules, WRITE_FILE | TRUNCATE);
  allow(rules, AT_FDCWD, settings.run, all_rights() & ~READING);
  // The result of a call is written to /proc/PID/mem.
  allow(rules, AT_FDCWD, "/proc", WRITE_FILE);
  return rules;
}

// Restricts only signals. Any ruleset stops files from moving between folders, unless it allows that.
int signal_rules(void) {
  int rules = new_rules(REFER);
  allow(rules, AT_FDCWD, "/", REFER);
  return rules;
}

void enforce(int rules) {
  // The keeper finds its processes by trying to signal each, which would fill the audit log.
  must(syscall(RESTRICT_SELF, rules, settings.abi >= 7 ? LOG_SAME_EXEC_OFF : 0), "enforce Landlock's rules");
  close(rules);
}
