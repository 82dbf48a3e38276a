// What the keeper has already found out. Each new process opens and inspects the same libraries and locales.
#include "calls.h"

// A newcomer takes the place of whatever had its slot.
enum { SLOTS = 1024 };

static struct {
  char *path, *real;
} paths[SLOTS];
static struct stat files[SLOTS];

static unsigned slot_of(const char *path) {
  unsigned hash = 0;
  while (*path) hash = 31 * hash + *path++;
  return hash % SLOTS;
}

// For a path that is shown as it is. Landlock still decides whether it opens.
void note_path(const char *path, const char *real) {
  unsigned slot = slot_of(path);
  free(paths[slot].path);
  free(paths[slot].real);
  paths[slot].path = strdup(path);
  paths[slot].real = strdup(real);
}

// Where a noted path leads, or NULL.
const char *known_path(const char *path) {
  unsigned slot = slot_of(path);
  return paths[slot].path && !strcmp(paths[slot].path, path) ? paths[slot].real : NULL;
}

// For a shared file that may be inspected.
void note_file(const struct stat *status) {
  files[status->st_ino % SLOTS] = *status;
}

// The time tells a file from a later one that got its inode.
bool is_known_file(const struct stat *status) {
  const struct stat *known = &files[status->st_ino % SLOTS];
  return known->st_ino == status->st_ino && known->st_dev == status->st_dev &&
         known->st_ctim.tv_sec == status->st_ctim.tv_sec && known->st_ctim.tv_nsec == status->st_ctim.tv_nsec;
}
