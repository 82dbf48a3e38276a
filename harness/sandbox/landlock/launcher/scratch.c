// The run's folder. It holds the command's scratch folder, the files removed from that, and what listings.c makes.
#include "launcher.h"

enum { MAX_DEPTH = 64, ENTRY_BYTES = 4096, SLACK_BYTES = 1 << 20 };

char scratch[PATH_MAX], listings[PATH_MAX];
static char removed[PATH_MAX];

static void make_subfolder(char path[PATH_MAX], const char *name, uid_t owner) {
  snprintf(path, PATH_MAX, "%s/%s", settings.run, name);
  must(mkdir(path, 0700), "make a scratch folder");
  must(chown(path, owner, -1), "make a scratch folder");
}

void make_run_folder(uid_t owner) {
  must(mkdir(settings.run, 0700), "make a scratch folder");
  must(chmod(settings.run, 0711), "make a scratch folder");
  make_subfolder(scratch, "tmp", owner);
  make_subfolder(removed, "removed", owner);
  make_subfolder(listings, "listings", owner);
  add_to_view(scratch, SHOWN);
}

// The command may have locked the folder.
static DIR *open_folder(int parent, const char *name) {
  const int flags = O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC;
  struct stat status;
  if (fstatat(parent, name, &status, AT_SYMLINK_NOFOLLOW) < 0 || !S_ISDIR(status.st_mode)) return NULL;
  if (~status.st_mode & 0700) fchmodat(parent, name, status.st_mode | 0700, 0);
  return fdopendir(openat(parent, name, flags));
}

// Skips `.` and `..`.
struct dirent *next_entry(DIR *folder) {
  struct dirent *entry;
  do entry = readdir(folder);
  while (entry && (!strcmp(entry->d_name, ".") || !strcmp(entry->d_name, "..")));
  return entry;
}

// A name that no other file in `removed` can have.
static const char *place_in_removed(ino_t inode) {
  static char path[PATH_MAX + 32];
  snprintf(path, sizeof path, "%s/%llu", removed, (unsigned long long)inode);
  return path;
}

// For a file that is about to lose its name. It takes space for as long as it is open or mapped.
void keep_counting(int folder, const char *name) {
  struct stat status;
  if (fstatat(folder, name, &status, AT_SYMLINK_NOFOLLOW) == 0 && S_ISREG(status.st_mode))
    linkat(folder, name, AT_FDCWD, place_in_removed(status.st_ino), 0);
}

// Whether a removed file need not be counted any more. The kernel gives a lease only if nobody else has the file open.
static bool release(int folder, const char *name) {
  struct stat status;
  if (fstatat(folder, name, &status, 0) < 0 || status.st_nlink > 1) return true;
  if (~status.st_mode & 0600) fchmodat(folder, name, 0600, 0);
  int file = openat(folder, name, O_RDWR | O_CLOEXEC);
  if (file < 0) return false;
  bool is_unused = fcntl(file, F_SETLEASE, F_WRLCK) == 0 || errno != EAGAIN;
  // A lease overlooks an O_PATH descriptor, through which the file could be opened again.
  bool is_emptied = is_unused && fchmod(file, 0) == 0 && ftruncate(file, 0) == 0;
  close(file);
  return is_emptied;
}

// The space that is left of `room` after what a folder holds.
static long room_after(int parent, const char *name, long room, int depth) {
  DIR *folder = depth < MAX_DEPTH ? open_folder(parent, name) : NULL;
  if (!folder) return -1;
  for (struct dirent *entry; room >= 0 && (entry = next_entry(folder));) {
    struct stat status;
    if (fstatat(dirfd(folder), entry->d_name, &status, AT_SYMLINK_NOFOLLOW) < 0) continue;
    room -= status.st_blocks ? status.st_blocks * 512 : ENTRY_BYTES;
    if (S_ISDIR(status.st_mode)) room = room_after(dirfd(folder), entry->d_name, room, depth + 1);
  }
  closedir(folder);
  return room;
}

// The bytes that may still be written. Negative once the limit is passed.
long scratch_room(void) {
  DIR *folder = open_folder(AT_FDCWD, removed);
  if (!folder) return -1;
  for (struct dirent *entry; (entry = next_entry(folder));)
    if (release(dirfd(folder), entry->d_name)) unlinkat(dirfd(folder), entry->d_name, 0);
  closedir(folder);
  long room = room_after(AT_FDCWD, scratch, settings.scratch_bytes + SLACK_BYTES, 0);
  return room_after(AT_FDCWD, removed, room, 0);
}

// A folder that is too deep is moved to `removed`, for a later pass. Gives whether any was.
static bool empty(int parent, const char *name, int depth) {
  DIR *folder = open_folder(parent, name);
  if (!folder) return false;
  bool has_moved = false;
  for (struct dirent *entry; (entry = next_entry(folder));) {
    if (unlinkat(dirfd(folder), entry->d_name, 0) == 0) continue;
    if (depth < MAX_DEPTH) has_moved |= empty(dirfd(folder), entry->d_name, depth + 1);
    else if (fchmodat(dirfd(folder), entry->d_name, 0700, 0) == 0)
      has_moved |= renameat(dirfd(folder), entry->d_name, AT_FDCWD, place_in_removed(entry->d_ino)) == 0;
    unlinkat(dirfd(folder), entry->d_name, AT_REMOVEDIR);
  }
  closedir(folder);
  return has_moved;
}

void empty_run_folder(void) {
  empty(AT_FDCWD, listings, 0);
  empty(AT_FDCWD, scratch, 0);
  while (empty(AT_FDCWD, removed, 0)) {}
}
