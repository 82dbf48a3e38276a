// What the launcher's files share. main.c gives the outline.
#define _GNU_SOURCE
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#define COUNT(array) (sizeof(array) / sizeof(*(array)))

// main.c
extern struct settings {
  int abi;
  // The user ids to choose from. With none, the command runs as the launcher's own user.
  long first_id, id_count;
  long max_processes, scratch_bytes;
  // Starting a refused command ends the sandbox with this status. Reading one gives this script.
  int refusal_status;
  const char *refusal_script;
  // A new folder for this run, and the one that the command knows as /box.
  const char *run, *box;
} settings;
// Ends the launcher with a message if `result` is negative.
long must(long result, const char *action);
_Noreturn void end_sandbox(int status);

// user.c
uid_t claim_user(void);
void become_keeper(uid_t id, bool needs_search_right);
pid_t next_process(DIR *proc);
bool is_in_sandbox(pid_t pid);

// view.c
enum sight { HIDDEN, REFUSED, SHOWN };
void add_to_view(const char *path, enum sight sight);
enum sight sight_of(const char *real);
bool holds(const char *folder, enum sight sight);
bool is_visible(const char *real);
bool is_partly_shown(const char *real);
bool view_needs_search_right(void);
const char *path_within(const char *path, const char *folder);
const char *path_of_descriptor(int descriptor);
void open_descriptor_folder(void);
bool real_path_of(int descriptor, char real[PATH_MAX]);
bool resolve(const char *path, char real[PATH_MAX]);
extern struct place {
  char *path;
  enum sight sight;
} *places;
extern int place_count;

// rules.c
int landlock_abi(void);
int command_rules(void);
int keeper_rules(void);
int signal_rules(void);
void enforce(int rules);

// filter.c
int install_filters(int shared_filter);
void speed_up(int listener);

// scratch.c
extern char scratch[PATH_MAX], listings[PATH_MAX];
void make_run_folder(uid_t owner);
void keep_counting(int folder, const char *name);
long scratch_room(void);
void empty_run_folder(void);
struct dirent *next_entry(DIR *folder);

// listings.c
int open_process_listing(void);
int open_partial_listing(const char *real);

// calls.c
extern const struct call {
  int number;
  long (*answer)(const long *arguments);
  // What `answer` gets: each is a constant, or stands for one of the system call's own arguments.
  long arguments[5];
} CALLS[];
extern const int CALL_COUNT;
void answer_call(int listener);
