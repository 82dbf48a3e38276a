name: C (tcc)
like: c
extensions: [c]
aliases: [c-tcc, c (tcc), tinycc]
tool:
  commands: [tcc]
  compilesWith: [sed]
  folders: [gcc]
  mounts: [/usr/include]
  version: [-v]
  apt: [tcc, libc6-dev]
freeFlags: [-lm, -w]
shapes:
  - challenge: add
    source: |-
      main(a,b){scanf("%d%d",&a,&b);printf("%d
      ",a+b);}
  - challenge: add
    source: main(c,v)char**v;{printf("%d",atoi(v[1])+atoi(v[2]));}
  - challenge: add
    kind: function
    source: f(a,b){a+=b;}
  - challenge: add
    kind: function
    source: |-
      g(){puts("{
      ");}s(a,b){return a+b;}
  - challenge: add
    kind: function
    source: "#define f(a,b)a+b"
  - challenge: add
    kind: function
    source: f(a,b,c)int*c;{*c=a+b;}
  - challenge: reverse
    kind: function
    source: f(char*s){*s&&f(s+1)+putchar(*s);}
