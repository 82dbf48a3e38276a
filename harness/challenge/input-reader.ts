import { InputError } from "../errors.ts";
import { pathText } from "../files/schema.ts";
import { fitValue, Misfit } from "../model/fit.ts";
import type { Signature } from "../model/signature.ts";
import { plural } from "../text/phrases.ts";
import { CallShapes } from "./calls.ts";
import type { Case } from "./cases.ts";
import type { Shape } from "./shape.ts";

export class InputMisfit extends InputError {
  constructor(
    message: string,
    readonly path: (string | number)[] = [],
  ) {
    super(message);
  }
}

function callsOf(shape: Shape): Signature | CallShapes {
  if (shape.kind === "several") return new CallShapes(shape.functions);
  return { params: shape.params.map(({ type }) => type), returns: shape.returns };
}

/** Checks inputs against a challenge's signature. */
export class InputReader {
  private readonly names: string[];

  constructor(
    shape: Shape,
    protected readonly calls = callsOf(shape),
  ) {
    this.names = shape.kind === "one" ? shape.params.map(({ name }) => name) : [];
  }

  /** In a challenge of several functions, those of the cases read so far. */
  get signatures(): Signature[] {
    return this.calls instanceof CallShapes ? this.calls.signatures : [this.calls];
  }

  fromInput(written: unknown, origin: Case["origin"]): Case {
    const { calls } = this;
    if (calls instanceof CallShapes) {
      if (typeof written !== "string") throw new InputMisfit('"call" must be text, such as "f(g(1, 2))".');
      return { origin, ...calls.parse(written), expected: undefined, call: written };
    }
    const types = calls.params;
    if (!Array.isArray(written) || written.length !== types.length) {
      const count = plural(types.length, "argument");
      throw new InputMisfit(`"input" must be a list of ${count}: [${this.names.join(", ")}].`);
    }
    const input = types.map((type, index) => {
      const value = fitValue(written[index], type);
      if (!(value instanceof Misfit)) return value;
      const place = pathText([`${this.names[index]}`, ...value.path]);
      throw new InputMisfit(`${place} ${value.message}.`, [index, ...value.path]);
    });
    return { origin, input, expected: undefined, signature: calls };
  }
}
