import * as v from "valibot";
import { hashOf } from "../../files/hash.ts";
import { JsonStore, storeVersion } from "../../files/json-store.ts";
import { closedObject } from "../../files/schema.ts";
import { newSecret } from "./tokens.ts";

/** Each start of the server makes a sign-in link, so only the latest few stay good. */
export const KEPT_LINKS = 10;

const STORE = new JsonStore(
  ".golf/organiser-tokens.json",
  closedObject({ version: storeVersion, issued: v.array(v.string()), links: v.array(v.string()) }),
  () => ({ issued: [], links: [] }),
);

/** The caller holds the people's lock. No golfer's name starts with an underscore. */
export function newOrganiserToken(root: string, use: "issued" | "links"): string {
  const token = `_organiser.${newSecret()}`;
  STORE.update(root, (hashes) => {
    hashes[use].push(hashOf(token));
    hashes.links = hashes.links.slice(-KEPT_LINKS);
  });
  return token;
}

/** Whether another link would end the oldest. */
export const hasAllLinks = (root: string) => STORE.read(root).links.length >= KEPT_LINKS;

/** Gives how many there were. */
export function endOrganiserTokens(root: string): number {
  return STORE.update(root, ({ issued, links }) => issued.splice(0).length + links.splice(0).length);
}

export function isOrganiserToken(root: string, token: string): boolean {
  const { issued, links } = STORE.read(root);
  return [...issued, ...links].includes(hashOf(token));
}
