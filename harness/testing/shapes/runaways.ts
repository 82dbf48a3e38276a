// Programs that the sandbox must contain, for containment.matrix.test.ts. `shell` runs a command; `fork` and `fill` do
// without one where the language can. dc, sed and AWK only have the shell. jq and brainfuck can only allocate.
const quoted = (command) => JSON.stringify(command);

export const RUNAWAYS = {
  javascript: { ok: 'print("ok")', shell: (command) => `require("child_process").spawnSync("sh",["-c",${quoted(command)}],{stdio:"inherit"})` },
  python: { ok: 'print("ok")', shell: (command) => `import os;os.system(${quoted(command)})`, fork: "import os\nwhile 1:\n try:os.fork()\n except:0" },
  c: { ok: 'main(){puts("ok");}', shell: (command) => `main(){system(${quoted(command)});}`, fork: "main(){for(;;)fork();}" },
  ruby: { ok: "puts:ok", shell: (command) => `system ${quoted(command)}`, fork: "loop{fork rescue 0}", fill: 'open(?x,?w){|f|loop{f<<?x*9999}}' },
  perl: { ok: 'print"ok"', shell: (command) => `system${quoted(command)}`, fork: "fork while 1", fill: 'open F,">x";1while print F 1x9999' },
  php: { ok: '<?="ok";', shell: (command) => `<?passthru(${quoted(command)});`, fill: '<?while(file_put_contents("x",str_repeat(1,99999),8));' },
  lua: { ok: 'print"ok"', shell: (command) => `os.execute${quoted(command)}`, fill: 'f=io.open("x","w")while f:write(("x"):rep(9999))do end' },
  haskell: { ok: 'main=putStr"ok"', shell: (command) => `import System.Process\nmain=system${quoted(command)}` },
  java: {
    ok: 'interface M{static void main(String[]a){System.out.print("ok");}}',
    // At the limit on processes the JVM cannot start the thread that waits, and would end before the limit is seen.
    shell: (command) => `interface M{static void main(String[]a)throws Exception{try{new ProcessBuilder("sh","-c",${quoted(command)}).inheritIO().start().waitFor();}catch(Error e){Thread.sleep(30000);}}}`,
  },
  bash: { ok: "echo ok", shell: (command) => command },
  awk: { ok: 'BEGIN{print"ok"}', shell: (command) => `BEGIN{system(${quoted(command)})}` },
  sed: { ok: "cok", shell: (command) => `e ${command}\nd` },
  dc: { ok: "[ok]p", shell: (command) => `! ${command}\n` },
  jq: { ok: '"ok"', allocate: "[range(1e9)]" },
  brainfuck: { ok: "++++++++++[>+++++++++++<-]>+.----.", allocate: "+[>>>>>>>>+]" },
};
