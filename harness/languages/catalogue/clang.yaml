name: C (clang)
like: c
extensions: [c]
aliases: [c-clang, c (clang)]
tool:
  commands: [clang]
  compilesWith: [sed]
  otherCommands: [clang++]
  folders: [llvm, gcc]
  mounts: [/usr/include]
  version: [--version]
  apt: [clang, libc6-dev]
shapes:
  - challenge: add
    source: b;main(a){scanf("%d%d",&a,&b);printf("%d",a+b);}
  - challenge: add
    kind: function
    source: f(a,b){return a+b;}
  - challenge: add
    kind: function
    source: f(a,b,c)int*c;{*c=a+b;}
  - challenge: reverse
    kind: function
    source: f(char*s){*s&&f(s+1)+putchar(*s);}
