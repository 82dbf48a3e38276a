import { readReturned } from "../../model/codec/result.ts";
import type { Signature } from "../../model/signature.ts";
import { ResidentCode } from "../../runner/resident.ts";
import { runnerFor } from "../../runner/shared-runner.ts";
import type { Case } from "../cases.ts";
import type { Challenge } from "../challenge.ts";
import { codeAsSolution } from "../code.ts";
import { fileFor, hasReference, languageOfCode, type Role } from "../code-files.ts";
import type { Generator, OwnCode } from "../own-code.ts";
import { seededRandom } from "../random.ts";
import { packed, signatureOf, TEXT } from "./argument-types.ts";
import { SandboxedFile } from "./file.ts";
import { NamedFunction } from "./named-function.ts";
import { partsIn } from "./parts.ts";
import { misfitText } from "./results.ts";

function generatorIn(file: SandboxedFile): Generator {
  const { challenge, language, label } = file;
  const { params } = signatureOf(challenge);
  const returns = challenge.shape.kind === "several" ? TEXT : packed(params);
  const signature: Signature = { params: [{ kind: "int" }, { kind: "float" }], returns };
  // Text would be read as a printed list.
  const read = (result: unknown) =>
    returns !== TEXT && typeof result === "string"
      ? undefined
      : readReturned(result, returns, { dialect: language });
  const generate = new NamedFunction(file, language, "generate", [signature], (result) => {
    const input = read(result);
    return Array.isArray(input) ? input.length === params.length : input !== undefined;
  });
  return {
    label,
    prepare: () => generate.prepare(),
    async generate(seed, count) {
      const random = seededRandom(seed);
      // Each seed fits the int of every language.
      const calls = Array.from({ length: count }, (_, index) => [
        random.int(0, 2 ** 31 - 1),
        count > 1 ? index / (count - 1) : 1,
      ]);
      return (await generate.callEach(calls)).map((result) => {
        const input = read(result);
        if (input !== undefined) return input;
        throw file.fault(`must give the list of arguments. It ${misfitText(result, returns)}`);
      });
    },
  };
}

/** Whether some case may have no expected answer. */
export function lacksAnswers(challenge: Challenge, written: readonly Case[]): boolean {
  if (hasReference(challenge)) return false;
  return (
    fileFor(challenge, "generate") !== undefined ||
    written.some((item) => !item.error && item.expected === undefined)
  );
}

function sandboxedFile(challenge: Challenge, name: string): SandboxedFile {
  const code = new ResidentCode(
    () => runnerFor(challenge.workspace),
    () => codeAsSolution(challenge, name),
  );
  return new SandboxedFile(challenge, name, languageOfCode(challenge, name), code);
}

/** The parts in these files. None is started until it is called. */
export function loadSandboxedCode(
  challenge: Challenge,
  names: Partial<Record<Role, string>>,
  written: readonly Case[],
): OwnCode {
  const files: Partial<Record<Role, SandboxedFile>> = Object.fromEntries(
    Object.entries(names).map(([role, name]) => [role, sandboxedFile(challenge, name)]),
  );
  const hasChecker = fileFor(challenge, "check") !== undefined;
  return {
    ...partsIn(files, { written, hasChecker, lacksAnswers: lacksAnswers(challenge, written) }),
    generator: files.generate && generatorIn(files.generate),
  };
}
