// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the strings are solutions, with placeholders of their own

import { expect, test } from "vitest";
import { judgeOn } from "../../testing/judged.ts";
import { inThisSuite } from "../../testing/suites.ts";
import { lacksSandbox } from "../../testing/tools.ts";

const quine = judgeOn([], "string", [], { kind: "quine" });

/** Makes a quine from a format that prints itself, where `%c` is a quote and `%s` the format. */
const printingItself = (format) => format.replaceAll("%c", '"').replace("%s", () => format);

test.for(
  inThisSuite([
    ["py", printingItself("form=%c%s%c;print(form%%(34,form,34))").replace(/%%(?!.*%%)/, "%")],
    ["c", printingItself("char*form=%c%s%c;main(){printf(form,34,form,34);}")],
    ["rb", printingItself("form=%c%s%c;printf form,34,form,34")],
    ["lua", printingItself("form=%c%s%c;print(form:format(34,form,34))")],
    ["awk", printingItself("BEGIN{form=%c%s%c;printf form,34,form,34}")],
    [
      "java",
      printingItself(
        "class Q{public static void main(String[]a){var f=%c%s%c;System.out.printf(f,34,f,34);}}",
      ),
    ],
    ["pl", "$form=q($form=q(%s);printf$form,$form);printf$form,$form"],
    ["sh", "show () \n{ \n    declare -f show;\n    echo show\n}\nshow"],
    ["js", "(me=_=>print(`(me=${me})()`))()"],
    ["js", "me=_=>'me='+me"],
    ["php", printingItself("<?php $form=%c%s%c;printf($form,39,$form,39);").replaceAll('"', "'")],
    ["php", printingItself("$form=%c%s%c;printf($form,39,$form,39);").replaceAll('"', "'")],
  ]),
)("a quine in .%s passes", async ([extension, source], context) => {
  expect(await quine(context, extension, source)).toMatchObject({ verdict: "pass", cases: { total: 1 } });
});

test.for(
  inThisSuite([
    ["py", "print(open('/box/solution.py').read().strip())"],
    ["py", "lambda:open('/box/solution.py').read()"],
    ["sh", "head -1 $0"],
    ["pl", "open 0;print<0>"],
    ["rb", "$><<IO.read('/box/solution.rb')"],
    ["php", "<?=file(__FILE__)[0];"],
    ["lua", "print(io.open'/box/solution.lua':read())"],
    ["js", "print(require('fs').readFileSync(process.argv[1])+'')"],
    ["awk", 'BEGIN{getline<"/box/solution.awk";print}'],
    ["sed", "r /box/solution.sed\nd"],
    ["c", 'main(){system("cat /box/solution.c");}'],
    ["c", 'asm("s:.incbin \\"/box/solution.c\\";.byte 0");extern char s[];main(){puts(s);}'],
    ["hs", 'main=readFile"/box/solution.hs">>=putStr'],
  ]),
)("reading its own file in .%s fails: %j", async ([extension, source], context) => {
  // Without the sandbox, the file is not in /box.
  context.skip(lacksSandbox);
  const failure = { message: expect.stringMatching(/^reads .* which a quine must not do$/) };
  expect(await quine(context, extension, source)).toMatchObject({ verdict: "wrong", failure });
});
