import { isUtf8 } from "node:buffer";
import type { HttpBindings } from "@hono/node-server";
import type { Context } from "hono";
import * as v from "valibot";
import { messageOf } from "../../errors.ts";
import { causeAmong, explainIssue } from "../../files/schema.ts";
import { clip, grouped } from "../../text/phrases.ts";
import { Refusal } from "../refusal.ts";

declare module "hono" {
  interface ContextVariableMap {
    /** When the body's last byte arrived. */
    arrived: string;
    /** Waits until the server knows the contest's present settings. */
    catchUp(): Promise<void>;
  }
}

function receive(c: Context, maxKiB: number): Promise<Buffer> {
  const { incoming } = c.env as HttpBindings;
  const chunks: Buffer[] = [];
  let length = 0;
  return new Promise((resolve, reject) => {
    const refuse = () => reject(new Refusal(413, `The request is over the limit of ${grouped(maxKiB)} KiB.`));
    const cutShort = () => reject(new Refusal(400, "The request was cut short."));
    if (Number(c.req.header("content-length")) > maxKiB * 1024) return refuse();
    if (incoming.destroyed) return cutShort();
    incoming.on("data", (chunk: Buffer) => {
      length += chunk.length;
      if (length > maxKiB * 1024) refuse();
      else chunks.push(chunk);
    });
    incoming.on("error", cutShort).on("end", () => {
      // No sooner, or a request begun before the close could be finished with a revealed answer.
      c.set("arrived", new Date().toISOString());
      resolve(Buffer.concat(chunks));
    });
  });
}

/** A route must wait for nothing before it calls this, or the request's time would be late. */
export async function readBody<Schema extends v.GenericSchema>(c: Context, schema: Schema, maxKiB: number) {
  const bytes = await receive(c, maxKiB);
  await c.var.catchUp();
  if (!isUtf8(bytes)) throw new Refusal(400, 'The body is not UTF-8. Send other bytes as "sourceBase64".');
  let value: unknown;
  try {
    value = JSON.parse(bytes.toString());
  } catch (error) {
    throw new Refusal(400, `The body is not JSON: ${messageOf(error)}.`);
  }
  if (typeof value !== "object" || value === null || Array.isArray(value))
    throw new Refusal(400, "The body must be a JSON object.");
  const result = v.safeParse(schema, value);
  if (result.success) return result.output;
  throw new Refusal(400, clip(explainIssue(causeAmong(result.issues)).message, 500));
}
