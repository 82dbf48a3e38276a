name: Octave
extensions: [m]
aliases: [gnu octave]
tool:
  commands: [octave-cli]
  folders: [libGraphicsMagick-Q16.so, libGraphicsMagick++-Q16.so]
  otherCommands: [octave]
  version: [--version]
  apt: [octave]
# Only with flags; the driver runs the rest.
program:
  run: "{tool} -qfH {flags} {source} {args}"
  startupMs: 200
driver: octave
functions: true
freeForm: true
literal: '^\w+ = [-\d.]+\s*$'
outOfMemory: out of memory
editor: octave
selfTest: disp ok
functionTest: "@(n)2*n"
shapes:
  - { challenge: add, source: "@(a,b)a+b", kind: function }
  - { challenge: add, source: "@sum", kind: function }
  - { challenge: add, source: "function r=f(a,b)r=a+b;", kind: function }
  - { challenge: add, source: "input('')+input('')" }
  - { challenge: reverse, source: "@(s)s(end:-1:1)", kind: function }
  - { challenge: reverse, source: "x=flip(input(''))" }
  - { challenge: reverse, source: "disp(flip(argv(){1}))" }
