import { evaluatingDriver, runInHex, startWithRequests } from "../driver.ts";
import type { Job, Language, ProgramPlan } from "../language.ts";
import { hasSwitch, likeliestFirst, toolWithFlags } from "../plans.ts";
import { processPerCase } from "../process-per-case.ts";
import functions from "./functions.rb?raw";
import programs from "./programs.rb?raw";

function asProgram(job: Job): ProgramPlan {
  const files = { "solution.rb": job.source, "programs.rb": programs };
  // Switches and DATA only work for the file that Ruby is started on.
  if (job.flags.length || /^#!|^__END__/m.test(job.text)) {
    // RubyGems takes most of the start-up time.
    const needsGems = /require|gem/i.test(job.text) || hasSwitch(job, "r");
    return processPerCase({
      files,
      command: `${toolWithFlags(job)} ${needsGems ? "" : "--disable-gems"} "$box/solution.rb" "$@"`,
      startupMs: needsGems ? 110 : 25,
    });
  }
  return {
    kind: "program",
    files,
    start: startWithRequests(`${job.tool} "$box/programs.rb" "$box/solution.rb" "$isolated"`),
    reloads: true,
    startupMs: 5,
    request: runInHex,
  };
}

export const ruby: Language = {
  id: "ruby",
  name: "Ruby",
  extensions: ["rb"],
  tool: {
    commands: ["ruby"],
    version: ["--version"],
    locate: ["-e", "puts RbConfig.ruby"],
    install: "sudo apt-get install ruby",
  },
  freeFlags: ["-p", "-n", "-l", "-a", "-0", "-00", "-0777", "-W0"],
  selfTest: 'puts"ok"',
  plans(job) {
    if (hasSwitch(job, "np")) return [asProgram(job)];
    const asFunction = evaluatingDriver(job, {
      files: { "solution.rb": job.source, "functions.rb": functions },
      command: `${toolWithFlags(job)} "$box/functions.rb" "$box/solution.rb"`,
    });
    const looksLikeProgram =
      /\b(gets|ARGV|ARGF|STDIN)\b|\$[<*]/.test(job.text) || !/->|\b(def|proc|lambda)\b|_proc/.test(job.text);
    return likeliestFirst(looksLikeProgram, asFunction, asProgram(job));
  },
  truthy: (value) => value !== null && value !== false,
  outOfMemory: /\bNoMemoryError\b|failed to allocate memory/,
};
