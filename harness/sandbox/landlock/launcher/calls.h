// The keeper's answers to the command's calls about files. They stand in for mounts: /tmp, /box and /proc are the
// command's own, and a hidden file is missing.
//
// A caller can change a path after the keeper has read it. So a call is passed on to the kernel only where Landlock
// decides what it may do. Otherwise the keeper makes the call itself, on its own copy of the path.
#include "launcher.h"

// Besides these, an answer is a result or a negative errno.
enum { PASS_ON = -10000, ANSWERED = -10001 };

// calls.c: the call that is being answered.
extern pid_t caller;
// Closes the descriptor once the call is answered.
int hold(int descriptor);
long outcome(long result);
// The mode that a new file of the caller's gets.
mode_t less_umask(mode_t mode);
// Answers with a descriptor, or with the error that kept it from opening.
long hand_over(int file, int flags);
void reply(long answer);

// memory.c
bool read_bytes(long address, void *bytes, size_t size);
bool read_text(long address, char text[PATH_MAX]);
bool write_bytes(long address, const void *bytes, size_t size);
void forget_memory(void);

// known.c
void note_path(const char *path, const char *real);
const char *known_path(const char *path);
void note_file(const struct stat *status);
bool is_known_file(const struct stat *status);

// paths.c
struct target {
  // As the caller gave it. Empty if it cannot be read.
  char path[PATH_MAX];
  // Where an absolute path leads. Empty if that is not known.
  char real[PATH_MAX];
  // If the path stands for another: that folder or file, and the rest of the path.
  const char *stand_in, *rest;
  enum sight sight;
};
void locate(struct target *target, long address);
bool keepers_path(int folder, const struct target *target, char path[PATH_MAX]);

// Each answer takes its call's arguments, in the order of the table in calls.c.
typedef long answer(const long *arguments);
// opening.c
answer open_file;
// inspecting.c
answer stat_file, statx_file, check_access, read_link;
// starting.c
answer change_folder, start_program;
// signals.c
answer handle_child_signal;
// changing.c
answer make_folder, make_node, make_symbolic_link, make_link, rename_entry, remove_entry;
answer change_mode, change_times, change_size;
