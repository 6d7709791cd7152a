import { LabError } from "../../wasm/src/errors.js";
import { unpack } from "./packing.js";

/** As `assets.ts`, for a single file that carries them as packed text. */

const blocks = new Map(
  Array.from(document.querySelectorAll<HTMLElement>("[data-cliolab-asset]"), (block) => [
    block.dataset.cliolabAsset ?? "",
    block,
  ]),
);

export const assetNames = [...blocks.keys()];

export async function readAsset(name: string): Promise<Response> {
  const block = blocks.get(name);
  if (!block) throw LabError.at(name, "This file does not carry it.");
  return new Response(await unpack(block.textContent));
}

export async function workerScripts(): Promise<string[]> {
  const source = await (await readAsset("worker.js")).text();
  return [URL.createObjectURL(new Blob([source], { type: "text/javascript" }))];
}
