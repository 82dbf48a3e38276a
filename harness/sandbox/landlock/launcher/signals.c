// A signal can interrupt a call that is waiting for the keeper, though the kernel's own stat or mkdir never fails so.
#include "calls.h"

// dash handles SIGCHLD without SA_RESTART, so `[ -e file ]` would be false whenever a job ended at that moment.
// Other signals keep their flags, since a program may set an alarm in order to be interrupted.
long handle_child_signal(const long *arguments) {
  // The start of the kernel's struct sigaction.
  struct {
    unsigned long handler, flags;
  } action;
  if (arguments[0] && read_bytes(arguments[0], &action, sizeof action) && !(action.flags & SA_RESTART)) {
    action.flags |= SA_RESTART;
    write_bytes(arguments[0], &action, sizeof action);
  }
  return PASS_ON;
}
