name: Zsh
extensions: [zsh]
shell: true
tool:
  commands: [zsh]
  folders: [terminfo]
  version: [--version]
  apt: [zsh]
program:
  run: "{tool} -f {flags} {source} {args}"
  startupMs: 3
freeFlags: [-e, -y, -F, -G, -P, "-4", --extendedglob, --braceccl, --cbases, --forcefloat]
outOfMemory: out of (heap )?memory
editor: shell
starter:
  input: argv
  print: <<<'{text}'
  escapes: { "'": "'\\''" }
  read: "{name}=$argv[{position}]"
  batch: for x;{print}
selfTest: <<<ok
shapes:
  - { challenge: add, source: "<<<$[$1+$2]" }
  - { challenge: add, source: "read a b;echo $[a+b]" }
  - { challenge: reverse, source: "<<<${(j::)${(Oas::)1}}" }
  - { challenge: add, source: "s=$1\\ +\\ $2;expr $s", flags: -y }
