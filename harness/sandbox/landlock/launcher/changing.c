// Calls that change a file or a folder. The keeper makes each one itself, and only in the scratch folder.
#include "calls.h"

// With no address, the call is about `folder` itself.
static bool path_to_change(int folder, long address, char path[PATH_MAX]) {
  struct target target;
  locate(&target, address);
  errno = ENOENT;
  return (!address || *target.path) && keepers_path(folder, &target, path);
}

// Opens a file to be changed, which must be in the scratch folder.
static int open_in_scratch(const char *path, int flags) {
  char real[PATH_MAX];
  struct stat status;
  int file = hold(open(path, O_PATH | flags));
  if (file < 0) return -1;
  if (real_path_of(file, real) && path_within(real, scratch) && fstat(file, &status) == 0 && status.st_nlink)
    return file;
  errno = EROFS;
  return -1;
}

// The same, from a call's arguments. Gives a path to it, or NULL.
static const char *file_to_change(int folder, long address, int flags) {
  char path[PATH_MAX];
  int file = path_to_change(folder, address, path) ? open_in_scratch(path, flags) : -1;
  return file < 0 ? NULL : path_of_descriptor(file);
}

// A name to be made or removed, in a folder within the scratch folder.
struct entry {
  char path[PATH_MAX];
  int folder;
  const char *name;
};

static bool find_entry(struct entry *entry, int folder, long address) {
  char parent[PATH_MAX];
  *entry->path = 0;
  errno = EFAULT;
  if (!address || !path_to_change(folder, address, entry->path)) return false;
  size_t end = strlen(entry->path);
  while (end > 1 && entry->path[end - 1] == '/') end--;
  while (entry->path[end - 1] != '/') end--;
  entry->name = entry->path + end;
  snprintf(parent, sizeof parent, "%.*s", (int)end, entry->path);
  entry->folder = open_in_scratch(parent, O_DIRECTORY);
  return entry->folder >= 0;
}

long make_folder(const long *arguments) {
  struct entry new;
  if (find_entry(&new, arguments[0], arguments[1]))
    return outcome(mkdirat(new.folder, new.name, less_umask(arguments[2])));
  // `mkdir -p` tries each folder on the way.
  int error = errno;
  return faccessat(AT_FDCWD, new.path, F_OK, AT_EACCESS) == 0 ? -EEXIST : -error;
}

long make_node(const long *arguments) {
  struct entry new;
  if (!find_entry(&new, arguments[0], arguments[1])) return -errno;
  return outcome(mknodat(new.folder, new.name, less_umask(arguments[2]), 0));
}

long make_symbolic_link(const long *arguments) {
  struct entry new;
  char text[PATH_MAX];
  if (!read_text(arguments[0], text) || !find_entry(&new, arguments[1], arguments[2])) return -errno;
  return outcome(symlinkat(text, new.folder, new.name));
}

long make_link(const long *arguments) {
  struct entry old, new;
  if (!find_entry(&old, arguments[0], arguments[1]) || !find_entry(&new, arguments[2], arguments[3])) return -errno;
  return outcome(linkat(old.folder, old.name, new.folder, new.name, 0));
}

long rename_entry(const long *arguments) {
  struct entry old, new;
  if (!find_entry(&old, arguments[0], arguments[1]) || !find_entry(&new, arguments[2], arguments[3])) return -errno;
  keep_counting(new.folder, new.name);
  return outcome(syscall(SYS_renameat2, old.folder, old.name, new.folder, new.name, arguments[4]));
}

long remove_entry(const long *arguments) {
  struct entry old;
  if (!find_entry(&old, arguments[0], arguments[1])) return -errno;
  keep_counting(old.folder, old.name);
  return outcome(unlinkat(old.folder, old.name, arguments[2]));
}

long change_mode(const long *arguments) {
  const char *file = file_to_change(arguments[0], arguments[1], 0);
  return file ? outcome(chmod(file, arguments[2] & 01777)) : -errno;
}

long change_times(const long *arguments) {
  struct timespec times[2];
  if (arguments[2] && !read_bytes(arguments[2], times, sizeof times)) return -EFAULT;
  const char *file = file_to_change(arguments[0], arguments[1], arguments[3] & AT_SYMLINK_NOFOLLOW ? O_NOFOLLOW : 0);
  return file ? outcome(utimensat(AT_FDCWD, file, arguments[2] ? times : NULL, 0)) : -errno;
}

long change_size(const long *arguments) {
  if (arguments[1] > settings.scratch_bytes) return -EFBIG;
  const char *file = file_to_change(AT_FDCWD, arguments[0], 0);
  return file ? outcome(truncate(file, arguments[1])) : -errno;
}
