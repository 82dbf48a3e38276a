name: D (GDC)
extensions: [d]
aliases: [dlang, gdc]
tool:
  commands: [gdc]
  otherCommands: [d21]
  folders: [gcc]
  version: [-dumpfullversion]
  apt: [gdc]
program:
  # A crash would lose what is in stdout's buffer, so it has none.
  compile: |-
    echo 'import core.stdc.stdio; shared static this() { setvbuf(stdout, null, _IONBF, 0); }' >golf_unbuffered.d
    {tool} -shared-libphobos {flags} -o built {source} golf_unbuffered.d
  run: "{built} {args}"
  startupMs: 5
freeForm: true
outOfMemory: OutOfMemoryError|Memory allocation failed
editor: d
starter:
  input: argv
  print: writeln("{text}");
  read: auto {name} = args[{position}];
  program: |-
    import std.stdio;
    void main(string[] args) {
      {body}
    }
  batch: foreach (x; args[1 .. $]) {print}
selfTest: import std.stdio;void main(){"ok".write;}
shapes:
  - { challenge: add, source: 'import std.stdio;void main(){int a,b;readf!"%d %d"(a,b);write(a+b);}' }
  - { challenge: reverse, source: "import std;void main(string[]a){a[1].retro.write;}" }
  - { challenge: reverse, source: "import std.stdio;void main(){foreach_reverse(c;readln)c.write;}" }
