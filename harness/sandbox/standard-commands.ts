// The commands that every sandbox has, where the system has them.
import { join } from "node:path";
import { commandFolders } from "./system-folders.ts";

const COREUTILS = `[ arch b2sum base32 base64 basename basenc cat chgrp chmod chown cksum comm cp csplit cut date dd df dir
dircolors dirname du echo env expand expr factor false fmt fold groups head hostid id install join link ln logname ls md5sum
mkdir mkfifo mknod mktemp mv nice nl nohup nproc numfmt od paste pathchk pr printenv printf ptx pwd readlink realpath rm rmdir
seq sha1sum sha224sum sha256sum sha384sum sha512sum shred shuf sleep sort split stat stdbuf stty sum sync tac tail tee test
timeout touch tr true truncate tsort tty uname unexpand uniq unlink vdir wc whoami yes`;
const TEXT = "cal cmp col colrm column diff egrep fgrep grep hd hexdump iconv look ncal rev strings xxd";
const FILES = "bunzip2 bzcat bzip2 find gunzip gzip tar unxz xargs xz xzcat zcat";
const SYSTEM = "flock getconf getopt hostname kill locale ps setpriv setsid sh which";
/** Compilers end by starting these. */
const LINKING = "ar as ld ld.bfd ld.gold objcopy pkg-config strip";

export const STANDARD_COMMANDS = [COREUTILS, TEXT, FILES, SYSTEM, LINKING].join(" ").split(/\s/);

/** Where each would be. Some may be missing. */
export const standardCommandPaths = () =>
  commandFolders().flatMap((folder) => STANDARD_COMMANDS.map((name) => join(folder, name)));
