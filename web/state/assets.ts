import worker from "../../wasm/src/threads/browser-worker.ts?worker&url";
import { LabError } from "../../wasm/src/errors.js";

/** The files that are fetched when they are needed. `assets-inline.ts` reads them from the page instead. */

const files = import.meta.glob<string>(
  [
    "../../dist/engine/*.wasm",
    "../../dist/data/*.json",
    "../../node_modules/world-atlas/land-{110m,50m}.json",
  ],
  { query: "?url&no-inline", import: "default", eager: true, exhaustive: true },
);
const addresses = new Map([
  ["worker.js", worker],
  ...Object.entries(files).map(([path, url]) => [path.replace(/.*\//, ""), url] as const),
]);

export const assetNames = [...addresses.keys()];

export async function readAsset(name: string): Promise<Response> {
  const response = await fetch(addresses.get(name) ?? name).catch(() => undefined);
  if (response?.ok) return response;
  throw LabError.at(name, "This file could not be loaded. Check the connection, and reload.");
}

/** A page of another origin cannot start the script as a worker, but a blob can import it. */
export function workerScripts(): Promise<string[]> {
  const address = new URL(worker, import.meta.url).href;
  const importer = new Blob([`importScripts(${JSON.stringify(address)})`], {
    type: "text/javascript",
  });
  const own = new URL(address).origin === origin ? [address] : [];
  return Promise.resolve([...own, URL.createObjectURL(importer)]);
}
