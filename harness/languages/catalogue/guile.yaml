name: Scheme (Guile)
like: scheme
extensions: [scm]
aliases: [scheme-guile, gnu guile]
tool:
  commands: [guile, guile-3.0]
  version: [--version]
  apt: [guile-3.0]
program:
  run: "{tool} --no-auto-compile {flags} -s {source} {args}"
  startupMs: 15
shapes:
  - { challenge: add, source: "(display(+(read)(read)))" }
  - { challenge: reverse, source: "(display(string-reverse(cadr(command-line))))" }
  - { challenge: reverse, source: "(use-modules(ice-9 rdelim))(format #t\"~a\"(string-reverse(read-line)))" }
