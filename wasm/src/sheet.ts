import { labelToName, legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import Papa from "papaparse";
import { LabError } from "./errors.js";
import { formatCount } from "./format.js";

/** A file split into cells. What they mean is for the engine to say. */
export interface Sheet {
  name: string;
  /** A comma by default. */
  separator?: string;
  rows: { line: number; cells: string[] }[];
}

export const LARGEST_FILE_BYTES = 10_000_000;
const MOST_ROWS = 200_000;
const SEPARATORS = [",", ";", "\t", "|"];
const ZIP_SIGNATURE = [0x50, 0x4b, 3, 4];
const ROWS_TO_JUDGE_BY = 100;

/** Call before reading a file, so that a huge one is refused at once. */
export function checkFileSize(name: string, bytes: number): void {
  if (bytes <= LARGEST_FILE_BYTES) return;
  throw LabError.at(name, `A file can have ${String(LARGEST_FILE_BYTES / 1e6)} MB.`);
}

/** In the encoding that a byte-order mark says, or else in the one given. */
export function decodeText(bytes: Uint8Array, encoding = "utf-8"): string {
  if (labelToName(encoding) === null) {
    throw LabError.at("encoding", `“${encoding}” is not an encoding, as windows-1252 is.`);
  }
  return legacyHookDecode(bytes, encoding).normalize();
}

/**
 * The separator that gives the most rows of one width. Papa Parse's own guess looks at too few
 * rows to see past a title, and takes decimal commas for separators.
 */
function chooseSeparator(text: string): string {
  const scored = SEPARATORS.map((delimiter) => {
    const { data } = Papa.parse<string[]>(text, {
      delimiter,
      preview: ROWS_TO_JUDGE_BY,
      skipEmptyLines: true,
    });
    const widths = data.map((cells) => cells.length).filter((width) => width > 1);
    const counts = widths.map((width) => widths.filter((other) => other === width).length);
    const rows = Math.max(0, ...counts);
    return { delimiter, rows, width: widths[counts.indexOf(rows)] ?? 0 };
  });
  return scored.reduce((best, next) =>
    (next.rows - best.rows || next.width - best.width) > 0 ? next : best,
  ).delimiter;
}

export function splitIntoCells(name: string, bytes: Uint8Array, encoding?: string): Sheet {
  checkFileSize(name, bytes.length);
  const text = decodeText(bytes, encoding).replace(/\r\n?/g, "\n");
  if (text.includes("\0")) {
    throw LabError.at(`${name}, line 1`, "This is not a text file. Save it as .xlsx or CSV.");
  }
  const sheet: Sheet = { name, separator: chooseSeparator(text), rows: [] };
  let line = 1;
  const refuse = (reason: string): never => {
    throw LabError.at(`${name}, line ${String(line)}`, reason);
  };
  Papa.parse<string[]>(text, {
    delimiter: sheet.separator,
    newline: "\n",
    step({ data: cells, errors }) {
      const breaks = cells.join("").split("\n").length - 1;
      // A stray quote is harmless unless it swallows the rows below it.
      if (errors.length > 0 && breaks > 0) refuse("A quote opens here and is not closed properly.");
      if (cells.some((cell) => cell.trim() !== "")) sheet.rows.push({ line, cells });
      if (sheet.rows.length > MOST_ROWS) refuse(`A file can have ${formatCount(MOST_ROWS)} rows.`);
      line += 1 + breaks;
    },
  });
  return sheet;
}

/** The one sheet of a text file, or those of an .xlsx workbook, whose reader is loaded only then. */
export async function readSheets(
  name: string,
  bytes: Uint8Array,
  encoding?: string,
): Promise<Sheet[]> {
  checkFileSize(name, bytes.length);
  const isZip = ZIP_SIGNATURE.every((byte, i) => bytes[i] === byte);
  if (!isZip) return [splitIntoCells(name, bytes, encoding)];
  const { readXlsx } = await import("./xlsx.js");
  return readXlsx(name, bytes);
}
