name: PyPy 3
like: python
extensions: [py]
aliases: [pypy3, pypy 3, python3-pypy, python 3 (pypy)]
tool:
  commands: [pypy3]
  folders: [python3]
  mounts: [/sbin/ldconfig]
  version: [--version]
  locate: [-S, -c, "import sys;print(sys.executable)"]
  apt: [pypy3]
driver: pypy
shapes:
  - { challenge: add, source: "int.__add__", kind: function }
  - { challenge: add, source: "print(sum(map(int,open(0))))" }
  - { challenge: reverse, source: "f=lambda s:s and f(s[1:])+s[0]", kind: function }
  - { challenge: reverse, source: "import sys\nprint(sys.argv[1][::-1])" }
