import type { ChallengeError } from "../../errors.ts";
import type { Language } from "../../languages/language.ts";
import { LIMIT_RANGES } from "../../model/limits.ts";
import type { Signature } from "../../model/signature.ts";
import type { FailedRequest } from "../../runner/ask-each.ts";
import type { ResidentCode } from "../../runner/resident.ts";
import { describeBreach } from "../../session/limits.ts";
import { describeEnding, detailOf, parsePayload } from "../../session/protocol.ts";
import type { CallOptions, Executable, LoadFailure } from "../../session/session.ts";
import { clip } from "../../text/phrases.ts";
import { type Case, placeOf } from "../cases.ts";
import { codeFault, ownCodeLimits } from "../code-limits.ts";
import { labelOf, type Rules } from "../rules.ts";

const lastLine = (text: string) => clip(text.trim().split("\n").at(-1) ?? "", 300);
const inBrackets = (text: string) => text && ` (${text})`;

/** One file of a challenge's code, which runs in the sandbox as a solution does. */
export class SandboxedFile {
  readonly label: string;

  constructor(
    readonly challenge: Rules,
    readonly name: string,
    readonly language: Language,
    readonly code: ResidentCode,
  ) {
    this.label = labelOf(challenge, name);
  }

  callOptions(signatures: readonly Signature[], entry: string): CallOptions {
    const { limits } = this.challenge;
    const roomy = { ...limits, ...ownCodeLimits(limits), outputKiB: LIMIT_RANGES.outputKiB[1] };
    return { signatures, entry, limits: roomy };
  }

  /** `what` follows the file's name in a sentence. */
  fault(what: string, item?: Case): ChallengeError {
    return codeFault(this.label, item ? `${what} ${placeOf(item)}` : what);
  }

  loadFault({ message, stderr }: LoadFailure): ChallengeError {
    return this.fault(`cannot be loaded: ${message}${inBrackets(clip(stderr?.trim() ?? "", 600))}`);
  }

  async callFault({ limits }: Executable, failed: FailedRequest, item?: Case): Promise<ChallengeError> {
    const { reply } = failed;
    if (reply.breach) return this.fault(describeBreach(reply.breach, limits), item);
    const said = clip(String(parsePayload(detailOf(reply))), 300);
    if (reply.status === "error") return this.fault(`threw "${said}"`, item);
    if (reply.status === "misfit") return this.fault(`does not fit its arguments (${said})`, item);
    const stderr = await failed.stderrAlone();
    const detail = stderr === undefined ? "but not when it runs alone" : lastLine(stderr);
    return this.fault(describeEnding(reply) + inBrackets(detail), item);
  }
}
