// Links as Try It Online and Attempt This Online make them.
import { deflateRawSync } from "node:zlib";
import { encode } from "@msgpack/msgpack";

export function tioLink(language, code, options = {}) {
  const { header = "", footer = "", lists = {}, prefix = "#", args = ["an argument"] } = options;
  const binary = (text) => Buffer.from(text).toString("latin1");
  const fields = [...(prefix === "#" ? [language] : []), header, code, footer, "some input", ...args];
  const named = Object.entries(lists).map(
    ([name, words]) => `\xfe${[name, ...words].map(binary).join("\xff")}`,
  );
  const state = Buffer.from(`${fields.map(binary).join("\xff")}${named.join("")}\xf5nocache`, "latin1");
  const packed = deflateRawSync(state).toString("base64").replaceAll("+", "@").replaceAll("=", "");
  return `https://tio.run/${prefix}#${packed}`;
}

export const atoLinkOf = (version, fields) =>
  `https://ato.pxeger.com/run?${version}=${deflateRawSync(encode(fields)).toString("base64url")}`;

export const atoLink = (language, code, { options = "", header = "", encoding = "utf-8" } = {}) =>
  atoLinkOf(1, [language, options, header, "utf-8", code, encoding, "", "utf-8", "", "", "utf-8"]);
