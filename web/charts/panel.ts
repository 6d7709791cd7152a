import * as Plot from "@observablehq/plot";
import { INK } from "./palette.js";

/** One small chart of a figure. */
export interface Panel {
  title?: string;
  plot(width: number): Plot.PlotOptions;
}

const TITLE_HEIGHT = 22;

/** Axis labels go where they do not collide with a panel's title. */
export const X_AXIS = {
  labelAnchor: "center",
  labelArrow: "none",
  labelOffset: 36,
  tickSize: 4,
} as const;
export const Y_AXIS = {
  labelAnchor: "center",
  labelArrow: "none",
  tickSize: 0,
  grid: true,
} as const;

function hasData(mark: Plot.Markish): boolean {
  const data = mark && "data" in mark ? mark.data : undefined;
  return !Array.isArray(data) || data.length > 0;
}

export function drawPanel(panel: Panel, width: number, height: number, label: string): Element {
  const options = panel.plot(width);
  const marginTop = 12 + (panel.title ? TITLE_HEIGHT : 0);
  const svg = Plot.plot({
    width,
    height,
    marginTop,
    marginLeft: 52,
    marginRight: 14,
    marginBottom: 42,
    style: { fontSize: "12px", fontFamily: "inherit", overflow: "visible" },
    ...options,
    // Plot sets up even a mark that has nothing to show.
    marks: options.marks?.filter(hasData),
  });
  // A strict content security policy would block it. The figure's own styles do its work.
  svg.querySelector("style")?.remove();
  if (panel.title) {
    const title = document.createElementNS("http://www.w3.org/2000/svg", "text");
    const attributes = {
      x: "0",
      y: "15",
      "text-anchor": "start",
      "font-weight": "600",
      "font-size": "13",
      fill: INK,
    };
    for (const [name, value] of Object.entries(attributes)) title.setAttribute(name, value);
    title.textContent = shorten(panel.title, width / 7);
    svg.append(title);
  }
  // The sentence and the table beside it are the accessible form; the marks would only be noise.
  for (const part of svg.querySelectorAll("[aria-label]")) part.removeAttribute("aria-label");
  svg.setAttribute("role", "img");
  svg.setAttribute("aria-label", panel.title ? `${label}: ${panel.title}` : label);
  return svg;
}

export function shorten(text: string, characters: number): string {
  return text.length > characters ? `${text.slice(0, characters - 1)}…` : text;
}

/** A left margin that fits these labels, and a format that cuts those that would not fit. */
export function rowLabels(
  labels: string[],
  width: number,
): { marginLeft: number; tickFormat: (label: string) => string } {
  const characters = Math.min(
    Math.max(...labels.map((label) => label.length)),
    Math.floor(width / 15),
  );
  return { marginLeft: 12 + 6.8 * characters, tickFormat: (label) => shorten(label, characters) };
}

export function extent(values: number[]): [number, number] {
  return values.reduce<[number, number]>(
    ([least, most], value) => [Math.min(least, value), Math.max(most, value)],
    [Infinity, -Infinity],
  );
}
