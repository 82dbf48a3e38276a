import { shellLine } from "../../../text/shell.ts";
import type { PlanInput, ProgramPlan } from "../../language.ts";
import { residentProgram } from "../../resident-program.ts";
import driverBase from "./Driver.java?raw";
import { JVM, jvmOptions, NEEDS_OWN_JVM } from "./jvm.ts";
import programs from "./Programs.java?raw";
import solution from "./Solution.java?raw";

/** Another language of the JVM. Its paths are shell text, in which `$home` is the folder that holds its lib/. */
interface Guest {
  /** The folder under libexec/ where conda-forge keeps it. */
  id: string;
  file: string;
  /** What `java` takes to start the compiler. It also gets `-d FOLDER`, the flags and the source. */
  compiler: string;
  /** The jars that a program needs, as a class path. */
  library: string;
  /** A subclass of Programs. */
  driver: { name: string; source: string };
  /** Adds to the ways in which any program may need a JVM of its own. */
  needsOwnJvm: RegExp;
  startupMs: { resident: number; ownProcess: number };
}

const JDK = 'jdk=$(dirname "$(readlink -f "$(command -v java)")")';

/** Prints a jar of the classes in a folder. */
const jarOf = (folder: string) =>
  `find ${folder} -name '*.class' >classes && "$jdk/jar" -J-XX:+UseSerialGC -c0M @classes`;

/** Compiles with the language's own compiler, and runs the classes as Java's are run. */
export function guestProgram(given: PlanInput, guest: Guest): ProgramPlan {
  const { id, file, compiler, library, driver } = guest;
  // The languages' own launchers are slow, and conda-forge's need an activated environment.
  const home = `home=$(readlink -f ${given.tool}); home=\${home%/bin/*}
[ -d "$home/libexec/${id}" ] && home=$home/libexec/${id}`;
  const compile = `${home}
${JDK}
mkdir solution
java ${JVM} -Xmx1g -Xverify:none -XX:-PrintWarnings ${compiler} -d solution ${shellLine(given.flags)} "$box/${file}" >&2 &&
${jarOf("solution")}`;
  // The result is kept even if `java` changes, so it is made for the oldest that runs the driver.
  const prebuild = {
    files: {
      "Driver.java": driverBase,
      "Solution.java": solution,
      "Programs.java": programs,
      [`${driver.name}.java`]: driver.source,
    },
    compile: `${home}
${JDK}
"$jdk/javac" ${JVM.replace(/(^| )/g, "$1-J")} --release 17 -proc:none -cp "${library}" -d . "$box"/*.java >&2 && ${jarOf("golf")}`,
  };
  const start = `${home}
exec java ${jvmOptions(given.memoryMiB)} -cp "$box/built:$box/prebuilt:${library}" golf.${driver.name} "$@"`;
  return residentProgram({
    files: { [file]: given.source, start },
    prebuild,
    compile,
    command: 'env box="$box" sh "$box/start"',
    needsOwnProcess: NEEDS_OWN_JVM.test(given.text) || guest.needsOwnJvm.test(given.text),
    mentionsArguments: /\bargs\b/.test(given.text),
    startupMs: guest.startupMs,
  });
}
