import type { Study } from "../../wasm/src/analyses.js";
import { LabError } from "../../wasm/src/errors.js";
import { sharedLab } from "./engine.js";
import { isObject } from "./settings.js";

export async function parseStudy(name: string, text: string): Promise<Study> {
  const study = await sharedLab().analyse("parse", { options: { name, text } });
  if (isObject(study)) return study;
  throw LabError.at(name, "A study is an object in braces.");
}

export async function readStudyFile(file: File): Promise<Study> {
  const { checkFileSize, decodeText } = await import("../../wasm/src/sheet.js");
  checkFileSize(file.name, file.size);
  return parseStudy(file.name, decodeText(new Uint8Array(await file.arrayBuffer())));
}
