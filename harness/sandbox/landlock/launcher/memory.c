// Reads and writes the caller's memory. Its /proc/PID/mem is slow to open, so it stays open until another process calls.
#include "calls.h"

static int memory = -1;
static pid_t owner;

void forget_memory(void) {
  close(memory);
  memory = -1;
}

static int open_memory(void) {
  char path[32];
  snprintf(path, sizeof path, "/proc/%d/mem", caller);
  forget_memory();
  owner = caller;
  return memory = open(path, O_RDWR | O_CLOEXEC);
}

// Gives how many bytes were moved. The open file gives none if another thread has started a program since.
static ssize_t move_bytes(long system_call, long address, const void *bytes, size_t size) {
  ssize_t moved = owner == caller ? syscall(system_call, memory, bytes, size, address) : 0;
  return moved > 0 ? moved : syscall(system_call, open_memory(), bytes, size, address);
}

bool read_bytes(long address, void *bytes, size_t size) {
  return move_bytes(SYS_pread64, address, bytes, size) == (ssize_t)size;
}

bool write_bytes(long address, const void *bytes, size_t size) {
  return move_bytes(SYS_pwrite64, address, bytes, size) == (ssize_t)size;
}

bool read_text(long address, char text[PATH_MAX]) {
  // Most paths are short, and each page that is read costs time.
  for (size_t size = 256; size <= PATH_MAX; size *= 16) {
    ssize_t length = move_bytes(SYS_pread64, address, text, size);
    if (length > 0 && memchr(text, 0, length)) return true;
  }
  errno = ENAMETOOLONG;
  return false;
}
