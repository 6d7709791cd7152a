import { LabError } from "../../wasm/src/errors.js";
import type { Link } from "./link.js";
import { pack, unpack } from "./packing.js";
import { isObject } from "./settings.js";

/** A link as a URL's fragment: `#v=1&s=`, then its JSON in zlib's format and in base64url. */

const LINK_FORMAT = 1;

/** In characters. Mail and chat programs cut longer addresses. */
export const LONGEST_SHARED_LINK = 8000;
/** Browsers refuse longer ones. */
export const LONGEST_ADDRESS = 1_000_000;

function isLink(value: unknown): value is Link {
  return (
    isObject(value) &&
    (typeof value.study === "string" || isObject(value.study)) &&
    [value.preset, value.data, value.engine, value.file ?? ""].every(
      (part) => typeof part === "string",
    ) &&
    typeof value.revision === "number" &&
    isObject(value.changes) &&
    isObject(value.view) &&
    Object.values(value.view).every((part) => ["string", "number"].includes(typeof part))
  );
}

export async function writeFragment(link: object): Promise<string> {
  return `#v=${String(LINK_FORMAT)}&s=${await pack(JSON.stringify(link))}`;
}

function incomplete(): LabError {
  return LabError.at("", "It is incomplete. Part of it may have been lost when it was copied.");
}

/** What a fragment holds, unchecked. Nothing if it is not a link. */
export async function unpackFragment(fragment: string): Promise<unknown> {
  const fields = new URLSearchParams(fragment.slice(1));
  if (!fields.has("v")) return undefined;
  if (Number(fields.get("v")) > LINK_FORMAT) {
    throw LabError.at("", "It was made by a newer version of Cliolab.");
  }
  // A link in a sentence often picks up the full stop or the bracket after it.
  const text = (fields.get("s") ?? "").replace(/[^\w-].*/s, "");
  try {
    return JSON.parse(await (await unpack(text)).text());
  } catch (error) {
    throw error instanceof LabError ? error : incomplete();
  }
}

export async function readFragment(fragment: string): Promise<Link | undefined> {
  const link = await unpackFragment(fragment);
  if (link === undefined || isLink(link)) return link;
  throw incomplete();
}
