// What a path in a call stands for.
#include "calls.h"

static bool stands_for(struct target *target, const char *name, const char *stand_in) {
  target->rest = path_within(target->path, name);
  target->stand_in = target->rest ? stand_in : NULL;
  return target->rest;
}

// A path that is relative, or leads nowhere, counts as shown. The kernel then gives its own answer.
void locate(struct target *target, long address) {
  char *path = target->path, *real = target->real;
  target->stand_in = NULL;
  target->sight = SHOWN;
  *real = 0;
  if (!address || !read_text(address, path)) *path = 0;
  if (*path != '/' || path_within(path, scratch)) return;
  if (stands_for(target, "/dev/shm", scratch) || stands_for(target, "/box", settings.box)) return;
  // An empty list of users. With no list at all, asking for the user's name is an error.
  if (stands_for(target, "/etc/passwd", "/dev/null")) return;
  if (path_within(path, "/proc") || path_within(path, "/dev")) return;
  const char *known = known_path(path);
  if (known) {
    strcpy(real, known);
    return;
  }
  bool exists = resolve(path, real);
  if (exists && sight_of(real) == REFUSED) {
    target->sight = REFUSED;
    stands_for(target, path, settings.refusal_script);
    return;
  }
  // The box, and perhaps a toolchain, are in the real /tmp.
  bool is_shown = exists ? is_visible(real) && strcmp(real, "/tmp") != 0 : sight_of(path) == SHOWN;
  if (!is_shown && stands_for(target, "/tmp", scratch)) return;
  if (!is_shown && exists) target->sight = HIDDEN;
  else note_path(path, real);
}

// These lead each process to its own folder in /proc, and so would lead the keeper to the keeper's.
static const struct {
  const char *name, *in_folder;
} OWN_NAMES[] = {{"/proc/self", ""},      {"/proc/thread-self", ""}, {"/dev/fd", "/fd"},
                 {"/dev/stdin", "/fd/0"}, {"/dev/stdout", "/fd/1"},  {"/dev/stderr", "/fd/2"}};

static bool fits(int length) {
  errno = ENAMETOOLONG;
  return length < PATH_MAX;
}

// A path by which the keeper reaches the file that the caller means. An empty one means `folder` itself.
bool keepers_path(int folder, const struct target *target, char path[PATH_MAX]) {
  const char *given = target->path, *slash = *given ? "/" : "";
  errno = ENOENT;
  if (target->sight == HIDDEN) return false;
  if (target->stand_in) return fits(snprintf(path, PATH_MAX, "%s%s", target->stand_in, target->rest));
  for (size_t at = 0; at < COUNT(OWN_NAMES); at++) {
    const char *rest = path_within(given, OWN_NAMES[at].name);
    if (rest) return fits(snprintf(path, PATH_MAX, "/proc/%d%s%s", caller, OWN_NAMES[at].in_folder, rest));
  }
  if (*given == '/') return strcpy(path, given);
  if (folder == AT_FDCWD) return fits(snprintf(path, PATH_MAX, "/proc/%d/cwd%s%s", caller, slash, given));
  return fits(snprintf(path, PATH_MAX, "/proc/%d/fd/%d%s%s", caller, folder, slash, given));
}
