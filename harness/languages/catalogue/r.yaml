name: R
extensions: [r]
aliases: [rscript, gnu r]
tool:
  commands: [R]
  otherCommands: [Rscript]
  folders: [libR.so]
  starts: [bash, sed]
  version: [--version]
  mounts: [/etc/R]
  apt: [r-base-core]
# Only with flags; the driver runs the rest.
program:
  run: "{tool} --no-echo --vanilla {flags} -f {source} --args {args}"
  startupMs: 300
driver: r
functions: true
freeForm: true
nullWord: "NULL"
outOfMemory: cannot allocate (vector|memory)|memory exhausted
editor: r
selfTest: cat("ok")
functionTest: \(n)2*n
shapes:
  - { challenge: add, source: '\(a,b)a+b', kind: function }
  - { challenge: add, source: '"+"', kind: function }
  - { challenge: add, source: "sum(scan())" }
  - { challenge: add, source: "cat(scan()+scan())" }
  - { challenge: reverse, source: "function(s,`?`=intToUtf8)?rev(utf8ToInt(s))", kind: function }
  - { challenge: reverse, source: 'paste(rev(el(strsplit(readline(),""))),collapse="")' }
  - { challenge: reverse, source: "cat(intToUtf8(rev(utf8ToInt(commandArgs(T)))));q()" }
