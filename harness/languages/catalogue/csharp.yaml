name: C#
extensions: [cs]
aliases:
  [
    c#,
    cs-core,
    cs-csc,
    cs-csi,
    cs-mono,
    c# (.net core),
    c# (visual c# interactive compiler),
    c# (visual c# compiler),
  ]
tool:
  commands: [dotnet]
  compilesWith: [sed]
  version: [--list-sdks]
  mounts: [host, packs, sdk, shared]
  conda: [dotnet-sdk]
  condaFolder: lib/dotnet
driver: csharp
functions: true
freeForm: true
nullWord: "null"
outOfMemory: \bOutOfMemoryException\b|^Out of memory
editor: csharp
starter:
  input: argv
  print: Console.WriteLine("{text}");
  batch: foreach (var s in args) {print}
functionTest: n=>n*2
selfTest: Console.Write("ok");
shapes:
  - challenge: add
    source: foreach(var a in args)S.n+=long.Parse(a);Console.Write(S.n);class S{public static long n;}
  - challenge: reverse
    source: using static System.Console;class P{static void Main(){Write(ReadLine()?.Reverse().ToArray());}}
  - challenge: add
    source: Console.Write(Environment.GetCommandLineArgs()[1..].Sum(long.Parse));
  - challenge: add
    kind: function
    source: a=>b=>a+b
  - challenge: reverse
    kind: function
    source: using System.Linq;s=>s.Reverse();
  - challenge: reverse
    kind: function
    source: f=s=>s==""?s:f(s[1..])+s[0]
  - challenge: add
    kind: function
    source: class A{public void f(int a,int b,out int c)=>c=a+b;}
