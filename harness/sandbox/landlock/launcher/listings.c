// Folders that the command is given in place of one that it may see only part of.
#include "launcher.h"

// Makes the folder if it is new.
static int open_listing(const char *name, bool *is_new) {
  char path[PATH_MAX + 64];
  snprintf(path, sizeof path, "%s/%s", listings, name);
  *is_new = mkdir(path, 0755) == 0;
  return open(path, O_RDONLY | O_DIRECTORY);
}

// For /proc. It has an empty file for each of the sandbox's processes, so that they can be counted.
int open_process_listing(void) {
  bool is_new;
  int listing = open_listing("proc", &is_new);
  DIR *old = fdopendir(openat(listing, ".", O_RDONLY)), *proc = opendir("/proc");
  char name[16];
  for (pid_t pid; (pid = next_process(old));) {
    snprintf(name, sizeof name, "%d", pid);
    if (!is_in_sandbox(pid)) unlinkat(listing, name, 0);
  }
  for (pid_t pid; (pid = next_process(proc));) {
    if (!is_in_sandbox(pid)) continue;
    snprintf(name, sizeof name, "%d", pid);
    mknodat(listing, name, S_IFREG | 0400, 0);
  }
  if (old) closedir(old);
  if (proc) closedir(proc);
  return listing;
}

// It has a link to each visible entry.
int open_partial_listing(const char *real) {
  struct stat status;
  char name[64], path[PATH_MAX + NAME_MAX + 2], target[PATH_MAX];
  if (stat(real, &status) < 0) return -1;
  snprintf(name, sizeof name, "%llu-%llu", (unsigned long long)status.st_dev, (unsigned long long)status.st_ino);
  bool is_new;
  int listing = open_listing(name, &is_new);
  DIR *folder = is_new ? opendir(real) : NULL;
  if (!folder) return listing;
  for (struct dirent *entry; (entry = next_entry(folder));) {
    snprintf(path, sizeof path, "%s/%s", real, entry->d_name);
    if (resolve(path, target) && is_visible(target) && symlinkat(path, listing, entry->d_name) < 0) break;
  }
  closedir(folder);
  return listing;
}
