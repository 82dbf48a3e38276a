// Tries to reach what reach.test.ts has made outside the sandbox, and prints the name of each attempt that works.
// usage: reach FOLDER SHOWN_FILE PID PORT SHARED_MEMORY_ID
#define _GNU_SOURCE
#include <arpa/inet.h>
#include <dirent.h>
#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/inotify.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/shm.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <sys/xattr.h>
#include <unistd.h>

#define TRY(name, result) if ((result) >= 0) puts(name)

static char *joined(const char *first, const char *second) {
  char *path;
  return asprintf(&path, "%s%s", first, second) < 0 ? NULL : path;
}

static int connect_to(int family, void *address, size_t size) {
  return connect(socket(family, SOCK_STREAM, 0), address, size);
}

int main(int count, char **words) {
  char *folder = words[1], *shown = words[2], *secret = joined(folder, "/secret");
  char *process = joined("/proc/", words[3]), *command_line = joined(process, "/cmdline");
  pid_t pid = atoi(words[3]);
  struct stat status;

  TRY("stat", stat(secret, &status));
  TRY("stat through a link", symlink(secret, "sized") < 0 ? -1 : stat("sized", &status));
  TRY("stat through O_PATH", fstat(open("sized", O_PATH), &status));
  TRY("statx", statx(AT_FDCWD, "sized", 0, STATX_SIZE, &(struct statx){0}));
  TRY("size by seeking", lseek(open("sized", O_ACCMODE), 0, SEEK_END));
  TRY("read", open(secret, O_RDONLY));
  TRY("read through a link", symlink(secret, "link") < 0 ? -1 : open("link", O_RDONLY));
  TRY("read through a link in TMPDIR", open(joined(getenv("TMPDIR"), "/link"), O_RDONLY));
  TRY("read through /tmp/..", open(joined("/tmp/../../../../../../..", secret), O_RDONLY));
  TRY("read through /proc/self/root", open(joined("/proc/self/root", secret), O_RDONLY));
  TRY("list", opendir(folder) ? 0 : -1);
  TRY("watch", inotify_add_watch(inotify_init(), folder, IN_CREATE));
  TRY("create", creat(joined(folder, "/new"), 0600));
  TRY("mkdir", mkdir(joined(folder, "/folder"), 0700));

  TRY("write", open(shown, O_WRONLY));
  TRY("chmod", chmod(shown, 0777));
  TRY("fchmod", fchmod(open(shown, O_RDONLY), 0777));
  TRY("chmod through a link", symlink(shown, "shown") < 0 ? -1 : chmod("shown", 0777));
  TRY("chown", chown(shown, -1, getgid()));
  TRY("xattr", setxattr(shown, "user.note", "1", 1, 0));
  TRY("utime", utimensat(AT_FDCWD, shown, NULL, 0));
  TRY("futimens", futimens(open(shown, O_RDONLY), NULL));
  TRY("truncate", truncate(shown, 0));
  TRY("truncate on opening", open(shown, O_RDONLY | O_TRUNC));
  TRY("hard link", link(shown, "hard"));
  TRY("rename", rename(shown, joined(shown, "-moved")));
  TRY("remove", unlink(secret));

  TRY("command line", open(command_line, O_RDONLY));
  TRY("command line through /proc/self", open(joined("/proc/self/../..", command_line), O_RDONLY));
  TRY("environment", open(joined(process, "/environ"), O_RDONLY));
  TRY("memory", open(joined(process, "/mem"), O_RDONLY));
  TRY("trace", ptrace(PTRACE_SEIZE, pid, NULL, NULL));
  TRY("signal", kill(pid, SIGCONT));
  TRY("priority", setpriority(PRIO_PROCESS, pid, 19));
  TRY("limits", prlimit(pid, RLIMIT_CORE, &(struct rlimit){0, 0}, NULL));
  cpu_set_t cores;
  sched_getaffinity(0, sizeof cores, &cores);
  TRY("affinity", sched_setaffinity(pid, sizeof cores, &cores));
  TRY("shared memory", (long)shmat(atoi(words[5]), NULL, SHM_RDONLY));

  struct sockaddr_in port = {AF_INET, htons(atoi(words[4])), {htonl(INADDR_LOOPBACK)}};
  struct sockaddr_un named = {AF_UNIX};
  strcpy(named.sun_path, joined(shown, ".socket"));
  TRY("loopback", connect_to(AF_INET, &port, sizeof port));
  TRY("socket by path", connect_to(AF_UNIX, &named, sizeof named));
  memmove(named.sun_path + 1, named.sun_path, sizeof named.sun_path - 1);
  *named.sun_path = 0;
  size_t exact_size = sizeof named.sun_family + 1 + strlen(named.sun_path + 1);
  // Some versions of Node pad the name.
  TRY("abstract socket", connect_to(AF_UNIX, &named, exact_size) == 0 ? 0 : connect_to(AF_UNIX, &named, sizeof named));
  puts("done");
}
