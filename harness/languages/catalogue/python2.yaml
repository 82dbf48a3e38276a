name: Python 2
like: python
extensions: [py]
aliases: [py2, python 2, python 2.7, python2.7]
tool:
  commands: [python2, python2.7]
  mounts: [/sbin/ldconfig]
  version: [--version]
  locate: [-S, -c, "import sys;print(sys.executable)"]
  conda: [python=2.7]
driver: python2
shapes:
  - { challenge: add, source: "lambda a,b:a+b", kind: function }
  - { challenge: add, source: "def f(a,b):print a+b,", kind: function }
  - { challenge: add, source: "lambda*a:eval(`a`.replace(',','+'))", kind: function }
  - { challenge: add, source: "print input()+input()" }
  - { challenge: add, source: "a,b=input()\nexec'print a+b'" }
  - { challenge: reverse, source: "print raw_input()[::-1]" }
  - { challenge: reverse, source: "import sys\nprint sys.argv[1][::-1]," }
  - { challenge: reverse, source: "print`input()`[-2:0:-1]" }
