/** Bad usage or input: exit status 2. The message names the file, the place and the fix. */
export class InputError extends Error {
  override name = "InputError";
}

/** A module that does not parse. Where it is being judged, this becomes the verdict `compile-error`. */
export class SourceSyntaxError extends InputError {}

/** The fault of the harness, the machine or a challenge: exit status 3. It never changes a ranking. */
export class HarnessError extends Error {
  override name = "HarnessError";
}

export class MissingToolError extends HarnessError {
  override name = "MissingToolError";
}

export function messageOf(error: unknown): string {
  return typeof error === "object" && error !== null && "message" in error
    ? String(error.message)
    : String(error);
}

/** The system's code for a failure, such as ENOENT. */
export function codeOf(error: unknown): string | undefined {
  return typeof error === "object" && error !== null && "code" in error ? String(error.code) : undefined;
}
