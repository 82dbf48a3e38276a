/* Writes out what a solution printed before it crashed, which would otherwise be lost in its stream's buffer. */
#include <signal.h>
#include <stdio.h>

int getpid(void);

/* std::cout and its flush, in a C++ solution. After sync_with_stdio(false) it has a buffer of its own. */
#if defined __linux__ && !defined __TINYC__
extern void *golf__cout __asm__("_ZSt4cout") __attribute__((weak));
void golf__flush_stream(void *) __asm__("_ZNSo5flushEv") __attribute__((weak));
#endif

void golf__flush_output(void) {
  fflush(stdout);
#if defined __linux__ && !defined __TINYC__
  /* It is all zeros unless the solution has included <iostream>. */
  if (&golf__cout && golf__cout) golf__flush_stream(&golf__cout);
#endif
}

/* The signal's usual action is back in place by now, so sending it again ends the process. */
static void flush_and_die(int signal_number) {
  golf__flush_output();
#ifdef __linux__
  sigqueue(getpid(), signal_number, (union sigval){0});
#endif
}

/* TCC's headers define __attribute__ away, but not this spelling. */
static void __attribute((constructor)) catch_crashes(void) {
  static const int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP};
  struct sigaction action = {.sa_handler = flush_and_die, .sa_flags = SA_RESETHAND | SA_NODEFER};
  for (int at = 0; at < sizeof crashes / sizeof *crashes; at++) sigaction(crashes[at], &action, 0);
}
