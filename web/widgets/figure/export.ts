import stringify from "json-stringify-pretty-compact";
import Papa from "papaparse";
import type { Table } from "./content.js";

export type ExportFormat = "svg" | "png" | "csv" | "json";

export interface Exhibit {
  heading: string;
  caption: string;
  /** Says what the data are, in every format. */
  credit: string;
  table: Table;
  /** The element that holds the legend and the panels. */
  drawing: HTMLElement;
}

const SVG = "http://www.w3.org/2000/svg";
const PADDING = 20;
const LINE_HEIGHT = 17;
/** What a spreadsheet would compute. Papa Parse's own pattern misses cells of several lines. */
const FORMULA = /^\s*[=+\-@]|^[\t\r]/;

function element(name: string, attributes: Record<string, string | number>, text = ""): SVGElement {
  const created = document.createElementNS(SVG, name);
  for (const [key, value] of Object.entries(attributes)) created.setAttribute(key, String(value));
  created.textContent = text;
  return created;
}

/** A copy with the theme's colours written in, since a file has no style sheet to look them up. */
function standAlone(original: SVGSVGElement): SVGElement {
  const copy = original.cloneNode(true) as SVGSVGElement;
  const originals = [original, ...original.querySelectorAll("*")];
  for (const [index, part] of [copy, ...copy.querySelectorAll("*")].entries()) {
    for (const paint of ["fill", "stroke"]) {
      const source = originals[index];
      if (!source || !part.hasAttribute(paint)) continue;
      part.setAttribute(paint, getComputedStyle(source).getPropertyValue(paint));
    }
  }
  return copy;
}

function wrap(text: string, width: number): string[] {
  return (
    text.match(new RegExp(`\\S.{0,${String(Math.floor(width / 6.6))}}(?=\\s|$)|\\S+`, "g")) ?? []
  );
}

function compose({ heading, caption, credit, drawing }: Exhibit): {
  text: string;
  width: number;
  height: number;
} {
  const box = drawing.getBoundingClientRect();
  const style = getComputedStyle(drawing);
  const headingLines = wrap(heading, box.width / 1.3);
  const captionLines = wrap(`${caption} ${credit}`, box.width);
  const top = PADDING + 20 * headingLines.length + 10;
  const width = box.width + 2 * PADDING;
  const height = top + box.height + LINE_HEIGHT * captionLines.length + PADDING;
  const sheet = element("svg", {
    width,
    height,
    viewBox: `0 0 ${String(width)} ${String(height)}`,
    fill: style.color,
    "font-family": style.fontFamily,
    "font-size": 12,
  });
  sheet.append(
    element("rect", { width, height, fill: style.backgroundColor }),
    ...headingLines.map((line, index) =>
      element(
        "text",
        { x: PADDING, y: PADDING + 14 + 20 * index, "font-size": 15, "font-weight": 600 },
        line,
      ),
    ),
    ...captionLines.map((line, index) =>
      element("text", { x: PADDING, y: top + box.height + LINE_HEIGHT * (index + 1) }, line),
    ),
  );
  for (const part of drawing.querySelectorAll("svg, .entry span")) {
    const place = part.getBoundingClientRect();
    const copy =
      part instanceof SVGSVGElement
        ? standAlone(part)
        : element("text", { dy: 14 }, part.textContent);
    copy.setAttribute("x", String(PADDING + place.left - box.left));
    copy.setAttribute("y", String(top + place.top - box.top));
    sheet.append(copy);
  }
  return { text: new XMLSerializer().serializeToString(sheet), width, height };
}

async function toPng(exhibit: Exhibit): Promise<Blob> {
  const { text, width, height } = compose(exhibit);
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(text)}`;
  await image.decode();
  const canvas = new OffscreenCanvas(2 * width, 2 * height);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

function delimited(table: Table, credit: string, delimiter: string): string {
  const rows = [table.columns, ...table.rows];
  // The credit is a column, so that it survives sorting and filtering and the file stays a table.
  const credited = credit
    ? rows.map((row, index) => [...row, index === 0 ? "Data" : credit])
    : rows;
  return Papa.unparse(credited, { delimiter, escapeFormulae: FORMULA });
}

export function toCsv(table: Table, credit: string): Blob {
  // The byte-order mark makes spreadsheets read μ and σ rightly.
  return new Blob(["\uFEFF", delimited(table, credit, ",")], { type: "text/csv" });
}

/** As a spreadsheet takes it from the clipboard. */
export function toTabbed(table: Table, credit: string): string {
  return delimited(table, credit, "\t");
}

export function toJson(value: object): Blob {
  return new Blob([stringify(value, { maxLength: 100 }), "\n"], { type: "application/json" });
}

export function fileName(title: string, extension: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{M}\d]+/gu) ?? ["study"];
  return `${words.join("-")}.${extension}`;
}

export function save(content: Blob, name: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => {
    URL.revokeObjectURL(link.href);
  }, 60_000);
}

export async function download(exhibit: Exhibit, format: ExportFormat): Promise<void> {
  const { heading, caption, credit, table } = exhibit;
  const makers = {
    svg: () => new Blob([compose(exhibit).text], { type: "image/svg+xml" }),
    png: () => toPng(exhibit),
    csv: () => toCsv(table, credit),
    json: () => toJson({ heading, caption, credit, ...table }),
  };
  save(await makers[format](), fileName(heading, format));
}
