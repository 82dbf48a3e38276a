name: C++ (gcc)
extensions: [cpp, cc, cxx]
aliases: [c++, g++, cpp-gcc]
tool:
  commands: [g++]
  otherCommands: [c++, cc1plus]
  folders: [gcc]
  mounts: [/usr/include]
  compilesWith: [gcc, sed]
  version: [--version]
  apt: [g++]
driver: cpp
functions: true
freeFlags:
  [-lm, -w, -O0, -O, -O1, -O2, -O3, -fconcepts, -std=c++17, -std=c++20, -std=c++2a, -std=c++23, -std=c++2b]
freeForm: true
outOfMemory: \bbad_alloc\b
editor: cpp
starter:
  input: argv
  print: std::cout << "{text}\n";
  batch: for (int i = 1; i < n; i++) {print}
  program: |-
    #include <iostream>
    int main(int n, char** a) {
      {body}
    }
functionTest: "[](int n){return n*2;}"
selfTest: |-
  #include<cstdio>
  int main(){puts("ok");}
shapes:
  - challenge: add
    source: |-
      #import<iostream>
      main(){int a,b;std::cin>>a>>b;std::cout<<a+b;}
  - challenge: add
    kind: function
    source: "[](int a,int b,int&r){r=a+b;}"
  - challenge: reverse
    kind: function
    source: |-
      #import<algorithm>
      [&](auto&s){std::reverse(&s[0],&*end(s));}
  - challenge: reverse
    kind: function
    flags: -std=c++17
    source: template<class S>S f(S s,int i=0){return s[i]?f(s,i+1)+s[i]:"";}
  - challenge: add
    kind: function
    source: "#define f(a,b)a+b"
