name: Python 3
order: 2
core: true
extensions: [py]
aliases: [python3]
tool:
  commands: [python3]
  otherCommands: [python]
  mounts: [/sbin/ldconfig]
  version: [--version]
  locate: [-S, -c, "import sys;print(sys.executable)"]
  apt: [python3]
  conda: [python]
driver: python
functions: true
freeForm: true
nullWord: None
outOfMemory: \bMemoryError\b
editor: python
alternatives:
  - { language: python2, after: [error, compile-error] }
  # What runs in both, and means something else.
  - { language: python2, after: [wrong], has: '/|print|input|exec|round|\*\* *-' }
selfTest: print("ok")
functionTest: lambda n:n*2
features:
  - { since: "3.8", what: ":=", has: '\w *:=', says: SyntaxError }
  - { since: "3.9", what: math.lcm, says: "'lcm'" }
  - { since: "3.9", what: removeprefix and removesuffix, says: "attribute 'remove(pre|suf)fix'" }
  - { since: "3.10", what: match, has: '^[ \t]*match\b.{1,200}:\s{1,200}case\b', says: SyntaxError }
  - { since: "3.10", what: int.bit_count, says: "attribute 'bit_count'" }
  - { since: "3.10", what: itertools.pairwise, has: itertools, says: "'pairwise'" }
  - { since: "3.11", what: math.cbrt and math.exp2, has: math, says: "'(cbrt|exp2)'" }
  - { since: "3.11", what: except*, has: '\bexcept *\*', says: SyntaxError }
  - since: "3.12"
    what: a backslash, a newline or the same quotes inside an f-string's braces
    has: '\b(?:[rR]?[fF]|[fF][rR])(["''])(?:(?!\1).){0,200}\{(?:(?!\1)[^}\\\n]){0,100}(?:\1|\\|\n)[^}]{0,200}\}'
    says: SyntaxError
  - { since: "3.12", what: itertools.batched, has: itertools, says: "'batched'" }
  - { since: "3.12", what: math.sumprod, has: math, says: "'sumprod'" }
  - { since: "3.12", what: int.is_integer, says: "'(int|bool)' object has no attribute 'is_integer'" }
  - since: "3.12"
    what: type statements and type parameters
    has: '(?:^|;)[ \t]{0,80}type \w+ *=|\b(?:def|class) \w+\['
    says: SyntaxError
  - { since: "3.13", what: math.fma, has: math, says: "'fma'" }
  - { since: "3.13", what: copy.replace, says: "'copy' has no attribute 'replace'|'replace' from 'copy'" }
  - { since: "3.14", what: t-strings, has: '(?<![\w\\"''])t(["''])(?:(?!\1).){0,200}\{', says: SyntaxError }
