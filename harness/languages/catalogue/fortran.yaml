name: Fortran (GFortran)
extensions: [f90, f95, f]
aliases: [gfortran, fortran-gfortran]
tool:
  commands: [gfortran]
  otherCommands: [f77, f95, f951]
  folders: [gcc]
  version: [-dumpfullversion]
  apt: [gfortran]
program:
  compile: "{tool} -w -O1 -ffree-line-length-none {flags} -o built {source}"
  run: "{built} {args}"
freeFlags: [-cpp, -fbackslash, -fdec, -ffixed-form]
freeForm: true
outOfMemory: Cannot allocate memory|Error allocating \d+ bytes
editor: fortran
starter:
  input: argv
  print: print '(a)', '{text}'
  escapes: { "'": "''" }
  read: call getarg({position}, args({position}))
  program: |-
    character(999) args(99)
    {body}
    end
  batch: |-
    do i = 1, iargc()
      {print}
    end do
selfTest: print*,'ok';end
shapes:
  - { challenge: add, source: "read*,i,j;print*,i+j;end" }
  - { challenge: add, source: "integer a(2)\nread*,a\nprint'(i0)',sum(a)\nend" }
  - { challenge: reverse, source: "character(99)s;call getarg(1,s);print'(99a)',(s(i:i),i=len_trim(s),1,-1);end" }
