/* Runs main on a stack of STACK_MIB, whatever the host's limit. The linker's --wrap=main leads here.
 * A golfer's global may hide any short libc name, so only names that nobody would choose are used. */
#define _GNU_SOURCE
#include "crash.c"

#define QUOTED(number) #number
#define OVERFLOW_MESSAGE(mib) "stack overflow: the calls went deeper than a stack of " QUOTED(mib) " MiB holds"

/* If it is set, it takes over after an overflow, and does not return. */
static void (*on_overflow)(void);

#ifdef __linux__
#include <sys/mman.h>
#include <ucontext.h>

enum { GUARD_BYTES = 1 << 20 };

#ifdef __TINYC__
#define __real_main main
#endif
int __real_main(int, char **, char **);

static char *guard, **main_argv, **main_environment;
static int main_argc, main_status;

static void call_main(void) { main_status = __real_main(main_argc, main_argv, main_environment); }

static void on_fault(int signal_number, siginfo_t *fault, void *context) {
  char *address = fault->si_addr;
  if (address >= guard && address < guard + GUARD_BYTES) {
    if (on_overflow) on_overflow();
    fputs(OVERFLOW_MESSAGE(STACK_MIB) "\n", stderr);
  }
  sigaction(SIGSEGV, &(struct sigaction){.sa_handler = SIG_DFL}, 0);
  flush_and_die(signal_number);
}

int __wrap_main(int argc, char **argv, char **environment) {
  static char handler_stack[1 << 16];
  static ucontext_t outer, inner;
  size_t bytes = GUARD_BYTES + ((size_t)STACK_MIB << 20);
  /* Nested functions put code on the stack. MAP_GROWSDOWN keeps it from counting against the limit on data. */
  guard = mmap64(0, bytes, PROT_READ | PROT_WRITE | PROT_EXEC,
                 MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_STACK | MAP_GROWSDOWN, -1, 0);
  if (guard == MAP_FAILED) return __real_main(argc, argv, environment);
  mprotect(guard, GUARD_BYTES, PROT_NONE);
  sigaltstack(&(stack_t){.ss_sp = handler_stack, .ss_size = sizeof handler_stack}, 0);
  sigaction(SIGSEGV, &(struct sigaction){.sa_sigaction = on_fault, .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER}, 0);

  main_argc = argc, main_argv = argv, main_environment = environment;
  getcontext(&inner);
  /* As on the usual stack, there is room above main for a solution that runs past the end of a local array. */
  inner.uc_stack = (stack_t){.ss_sp = guard, .ss_size = bytes - (1 << 14)};
  inner.uc_link = &outer;
  makecontext(&inner, call_main, 0);
  swapcontext(&outer, &inner);
  return main_status;
}

/* TCC's linker has no --wrap, but glibc gives a constructor the arguments of main. Its headers define __attribute__ away. */
#if defined __TINYC__ && defined __GLIBC__
void exit(int);
static void __attribute((constructor)) start_early(int argc, char **argv, char **environment) {
  exit(__wrap_main(argc, argv, environment));
}
#endif
#endif
