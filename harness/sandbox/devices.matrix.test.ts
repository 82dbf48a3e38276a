import { expect, test } from "vitest";
import { judge, makeContest } from "../testing/contest.ts";
import { unary } from "../testing/shapes/unary.ts";
import { inThisSuite } from "../testing/suites.ts";
import { lacksLanguage } from "../testing/tools.ts";

const OK = unary("ok", "int", "string", [1, 2, 3], () => "ok");

// Each writes to stdout only once it has written to stderr.
const WRITERS = {
  js: 'for(f of["err","out"])require("fs").writeFileSync("/dev/std"+f,"ok")',
  py: 'for f in"err","out":print("ok",file=open("/dev/std"+f,"w"))',
  c: '#include <stdio.h>\nmain(){fputs("ok",fopen("/dev/stderr","w"));fputs("ok",fopen("/dev/stdout","w"));}',
  rb: '%w[err out].map{File.write"/dev/std"+_1,"ok"}',
  pl: 'for("err","out"){open F,">/dev/std$_"or die;print F "ok"}',
  // PHP resolves links by itself, so outside the sandbox too it cannot open /dev/stdout when that is a pipe.
  php: '<?foreach(["err","out"]as$f)fputs(fopen("php://std$f","w"),"ok");',
  lua: 'for _,f in pairs{"err","out"}do io.open("/dev/std"..f,"w"):write"ok"end',
  hs: 'main=mapM(\\f->writeFile("/dev/std"++f)"ok")["err","out"]',
  java: 'interface M{static void main(String[]a)throws Exception{for(var f:"err out".split(" "))new java.io.FileOutputStream("/dev/std"+f).write("ok".getBytes());}}',
  sh: "echo ok >/dev/stderr && echo ok >/dev/stdout",
  awk: 'BEGIN{print"ok">"/dev/stderr";print"ok">"/dev/stdout"}',
  sed: "s/.*/ok/\nw /dev/stderr\nw /dev/stdout\nd",
};

for (const [extension, source] of inThisSuite(Object.entries(WRITERS))) {
  test.skipIf(await lacksLanguage(extension))(
    `a .${extension} program writes to /dev/stdout and /dev/stderr`,
    async () => {
      const report = await judge(makeContest(OK), "ok", extension, source, { kind: "program" });
      expect(report.failure).toBeUndefined();
    },
  );
}
