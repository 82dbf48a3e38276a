import type { Driver } from "../../language.ts";
import { guestProgram } from "../java/guest.ts";
import source from "./GroovyPrograms.java?raw";

const LIBRARY = `$(printf %s: "$home"/lib/groovy-[0-9]*.jar "$home"/lib/groovy-dateutil-*.jar "$home"/lib/groovy-json-*.jar)`;

export const driver: Driver = {
  plans: (given) => [
    guestProgram(given, {
      id: "groovy",
      file: "solution.groovy",
      compiler: '-cp "$home/lib/*" org.codehaus.groovy.tools.FileSystemCompiler',
      library: LIBRARY,
      driver: { name: "GroovyPrograms", source },
      needsOwnJvm: /[mM]etaClass|mixin|execute/,
      startupMs: { resident: 150, ownProcess: 1000 },
    }),
  ],
};
