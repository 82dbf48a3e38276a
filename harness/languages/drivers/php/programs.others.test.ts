import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { DEFAULT_LIMITS } from "../../../model/limits.ts";
import { askEach } from "../../../runner/ask-each.ts";
import { Runner } from "../../../runner/runner.ts";
import { tempFolder, writeFiles } from "../../../testing/contest.ts";
import { lacksLanguage } from "../../../testing/tools.ts";
import { BUILT_IN, languageNamed } from "../../index.ts";

const php = languageNamed("php", BUILT_IN);
const signatures = [{ params: [{ kind: "string" }], returns: { kind: "string" } }];
const CASES = [
  ["one\nrest\n", ["-a", "é b"]],
  ["two\n", [""]],
  ["", []],
];

/** Each case's output and exit status. */
async function inDriver(source, language = php) {
  const runner = await Runner.open(undefined, "auto");
  const code = { language, flags: "", source: Buffer.from(source) };
  return runner.withExecutables(code, { signatures, limits: DEFAULT_LIMITS }, async (executables) => {
    const program = executables.find(({ plan }) => plan.kind === "program");
    const results = [];
    for (const [stdin, argv] of CASES) {
      const { replies } = await askEach(program, 1, (plan) => plan.request(stdin, argv));
      results.push([String(Buffer.from(replies[0].printed)), Number(replies[0].payload)]);
    }
    return results;
  });
}

async function inPhpItself(source) {
  const { executable } = await (await Runner.open(undefined, "auto")).toolchain(php);
  return CASES.map(([input, argv]) => {
    const cwd = tempFolder();
    const file = join(writeFiles(tempFolder(), { "solution.php": source }), "solution.php");
    const args = ["-n", "-d", "display_errors=stderr", "-f", file, "--", ...argv];
    const { stdout, status } = spawnSync(executable, args, { cwd, input });
    return [String(stdout), status];
  });
}

describe.skipIf(await lacksLanguage("php"))("a PHP program", () => {
  test.for([
    "<?=$argc,json_encode(array_slice($argv,1)),$argv[0]==__FILE__,fgets(STDIN);",
    '<?=json_encode(getopt("a:"));',
    '<?=file_get_contents("php://stdin"),fgetc(STDIN),join(" ",array_keys($GLOBALS));var_dump(new stdClass);',
    '<?php function f(){}define("A",1);echo++$n,getenv("X"),+is_file("x");putenv("X=1");touch("x");',
    '<?=fgets(STDIN);@unlink(".stdin");',
    "#!/usr/bin/php\n<?=1;exit($argc);",
    "<?=1;f();",
    "<?=1+;",
    '<?php ob_start(fn($text)=>strrev($text));echo"ab";',
    '<?php class A{function __destruct(){echo"gone";exit(3);}}$a=$b=new A;',
    "<?php function g(){try{yield;}finally{echo 1;}}$g=$h=g();$g->current();",
    "<?php register_shutdown_function(function(){echo 1;exit(4);});",
    '<?php stream_filter_append(STDOUT,"convert.base64-encode");fputs(STDOUT,"a");',
    '<?php fputs($p=popen("sort","w"),"b\na\n");',
  ])("behaves as it does in PHP itself: %j", async (source) => {
    expect(await inDriver(source)).toEqual(await inPhpItself(source));
  });

  test("draws its own random numbers in each case", async () => {
    const results = await inDriver('<?=rand()," ",lcg_value()," ",str_shuffle(join(range("a","z")));');
    expect(new Set(results.flatMap(([printed]) => printed.split(" "))).size).toBe(9);
  });

  test("gets a process for each case where PHP cannot fork", async () => {
    const plans = (given) => php.plans({ ...given, tool: `${given.tool} -d disable_functions=pcntl_fork` });
    const source = "<?=$argc,fgets(STDIN);";
    expect(await inDriver(source, { ...php, plans })).toEqual(await inPhpItself(source));
  });
});
