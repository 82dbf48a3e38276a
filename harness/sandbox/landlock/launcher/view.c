// Which files the command may see. Each place is kept by its real path, and the innermost one around a file decides.
#include "launcher.h"

struct place *places;
int place_count;

// The rest of `path` after `folder`, which is empty or starts with a slash. NULL if it is not inside.
const char *path_within(const char *path, const char *folder) {
  while (*folder && *folder == *path) folder++, path++;
  return !*folder && (*path == '/' || !*path) ? path : NULL;
}

// A path that leads to an open file, whatever has become of its name. The next call overwrites it.
const char *path_of_descriptor(int descriptor) {
  static char path[32];
  snprintf(path, sizeof path, "/proc/self/fd/%d", descriptor);
  return path;
}

// Finding /proc/self/fd takes longer than reading a link in it, so it stays open.
static int descriptor_folder = -1;

// Each process calls this before it resolves a path.
void open_descriptor_folder(void) {
  close(descriptor_folder);
  descriptor_folder = must(open("/proc/self/fd", O_PATH | O_CLOEXEC), "read /proc");
}

bool real_path_of(int descriptor, char real[PATH_MAX]) {
  char name[16];
  snprintf(name, sizeof name, "%d", descriptor);
  ssize_t length = readlinkat(descriptor_folder, name, real, PATH_MAX - 1);
  real[length < 0 ? 0 : length] = 0;
  return length > 0;
}

// Does what realpath does, in three system calls.
bool resolve(const char *path, char real[PATH_MAX]) {
  int descriptor = open(path, O_PATH | O_CLOEXEC);
  if (descriptor < 0) return false;
  bool found = real_path_of(descriptor, real);
  close(descriptor);
  return found;
}

// The places are kept in order of their paths. Gives the first that does not come before this path.
static struct place *first_from(const char *path) {
  int low = 0, high = place_count;
  while (low < high) {
    int middle = (low + high) / 2;
    if (strcmp(places[middle].path, path) < 0) low = middle + 1;
    else high = middle;
  }
  return places + low;
}

static struct place *place_at(const char *path) {
  struct place *place = first_from(path);
  return place < places + place_count && !strcmp(place->path, path) ? place : NULL;
}

// A file that is given twice, perhaps by two names, keeps the more open sight.
void add_to_view(const char *path, enum sight sight) {
  char real[PATH_MAX];
  if (!resolve(path, real)) return;
  struct place *place = place_at(real);
  if (place) {
    if (sight > place->sight) place->sight = sight;
    return;
  }
  places = realloc(places, (place_count + 1) * sizeof *places);
  must(places ? 0 : -1, "list the files to show");
  place = first_from(real);
  memmove(place + 1, place, (places + place_count++ - place) * sizeof *places);
  *place = (struct place){strdup(real), sight};
}

enum sight sight_of(const char *real) {
  char path[PATH_MAX];
  strcpy(path, real);
  for (char *slash; (slash = strrchr(path, '/')); *slash = 0) {
    struct place *place = place_at(path);
    if (place) return place->sight;
  }
  return HIDDEN;
}

bool holds(const char *folder, enum sight sight) {
  size_t length = strlen(folder);
  for (struct place *place = first_from(folder); place < places + place_count; place++) {
    if (strncmp(place->path, folder, length) != 0) break;
    if (place->sight == sight && path_within(place->path, folder)) return true;
  }
  return strcmp(folder, "/") == 0;
}

// The folders above a shown place are visible too.
bool is_visible(const char *real) {
  return sight_of(real) != HIDDEN || holds(real, SHOWN);
}

// Landlock cannot let such a folder be listed, since the right would hold in all that is beneath it.
bool is_partly_shown(const char *real) {
  return holds(real, sight_of(real) == SHOWN ? HIDDEN : SHOWN);
}

// Whether some shown place is in a folder that other users cannot enter.
bool view_needs_search_right(void) {
  char checked[PATH_MAX] = "", folder[PATH_MAX];
  for (struct place *place = places; place < places + place_count; place++) {
    if (place->sight != SHOWN) continue;
    strcpy(folder, place->path);
    for (char *slash; (slash = strrchr(folder, '/')) > folder;) {
      *slash = 0;
      struct stat status;
      if (path_within(checked, folder)) break;
      if (stat(folder, &status) == 0 && !(status.st_mode & S_IXOTH)) return true;
    }
    strcpy(checked, place->path);
  }
  return false;
}
