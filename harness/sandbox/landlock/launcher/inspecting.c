// Calls that ask about a file.
#include "calls.h"

static bool may_inspect(const char *real) {
  const char *in_proc = path_within(real, "/proc");
  if (in_proc) {
    pid_t pid = *in_proc ? atoi(in_proc + 1) : 0;
    return !pid || is_in_sandbox(pid);
  }
  return is_visible(real) || path_within(real, settings.run) || !strcmp(real, "/dev") ||
         !strcmp(real, settings.refusal_script);
}

// Landlock does not cover stat, and the size of a file can give away what it holds. So the keeper makes every such call,
// even on a descriptor: one with O_PATH can be had for any file.
struct inspection {
  // How the keeper reaches the file, and where that leads.
  char path[PATH_MAX], real[PATH_MAX];
  bool is_descriptor, follows_link;
  struct stat status;
};

static bool find_file(struct inspection *file, int folder, long address, int flags) {
  struct target target;
  locate(&target, address);
  file->is_descriptor = !*target.path;
  file->follows_link = file->is_descriptor || !(flags & AT_SYMLINK_NOFOLLOW);
  errno = ENOENT;
  return (!file->is_descriptor || flags & AT_EMPTY_PATH) && keepers_path(folder, &target, file->path);
}

static int open_to_inspect(struct inspection *file) {
  int opened = hold(open(file->path, O_PATH | (file->follows_link ? 0 : O_NOFOLLOW)));
  if (opened < 0 && file->is_descriptor) errno = EBADF;
  if (opened < 0 || fstat(opened, &file->status) < 0 || !real_path_of(opened, file->real)) return -1;
  // The caller's own pipes, and the links that lead to its commands, are in hidden folders.
  bool holds_data = S_ISREG(file->status.st_mode) || S_ISDIR(file->status.st_mode);
  if (!holds_data || may_inspect(file->real)) return opened;
  errno = ENOENT;
  return -1;
}

// With no read-only mount, reading a file marks it with the time. One run could leave a hidden input for the next in
// those marks, so a shared file is said to have been last read when it was written.
static bool is_shared(const char *real) {
  return !path_within(real, scratch);
}

long stat_file(const long *arguments) {
  struct inspection file;
  struct stat *status = &file.status;
  if (!find_file(&file, arguments[0], arguments[1], arguments[3])) return -errno;
  bool is_known = file.is_descriptor && stat(file.path, status) == 0 && is_known_file(status);
  if (!is_known && open_to_inspect(&file) < 0) return -errno;
  if (is_known || is_shared(file.real)) {
    note_file(status);
    status->st_atim = status->st_mtim;
  }
  return write_bytes(arguments[2], status, sizeof *status) ? 0 : -EFAULT;
}

long statx_file(const long *arguments) {
  struct inspection file;
  struct statx extended;
  int opened = find_file(&file, arguments[0], arguments[1], arguments[2]) ? open_to_inspect(&file) : -1;
  if (opened < 0 || statx(opened, "", AT_EMPTY_PATH, arguments[3] | STATX_MTIME, &extended) < 0) return -errno;
  if (is_shared(file.real)) extended.stx_atime = extended.stx_mtime;
  return write_bytes(arguments[4], &extended, sizeof extended) ? 0 : -EFAULT;
}

// The answer, or 0 if the keeper should make the call on `path`.
static long find_stand_in(long address, char path[PATH_MAX]) {
  struct target target;
  locate(&target, address);
  if (target.sight != HIDDEN && !target.stand_in) return PASS_ON;
  return keepers_path(AT_FDCWD, &target, path) ? 0 : -errno;
}

long check_access(const long *arguments) {
  char path[PATH_MAX];
  return find_stand_in(arguments[0], path) ?: outcome(faccessat(AT_FDCWD, path, arguments[1], AT_EACCESS));
}

long read_link(const long *arguments) {
  char path[PATH_MAX], text[PATH_MAX];
  long settled = find_stand_in(arguments[0], path);
  if (settled) return settled;
  long length = readlink(path, text, (size_t)arguments[2] < sizeof text ? (size_t)arguments[2] : sizeof text);
  if (length < 0) return -errno;
  return write_bytes(arguments[1], text, length) ? length : -EFAULT;
}
