import { nothing, svg, type SVGTemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { Interval } from "../../../wasm/src/kinds/study.js";
import { INK, MUTED, PAPER, RULE } from "../palette.js";
import { shorten } from "../panel.js";
import { COUNTERFACTUAL, FACT } from "./colours.js";
import { type Arrow, ARROW_HEAD, type Layout, type Link } from "./layout.js";

export const VALUED_BOX = 74;
export const PLAIN_BOX = 42;
const QUIET = "var(--edge)";

export interface Box {
  name: string;
  title: string;
  /** What a screen reader says. */
  spoken: string;
  /** Of the outline, or of the whole box if it is `solid`. */
  colour?: string;
  solid?: boolean;
  latent?: boolean;
  pressed?: boolean;
  fact?: string;
  counterfactual?: string;
  /** Each from 0 to 1. */
  gauge?: { fact: number; counterfactual: number; interval: Interval };
  /** How many arrows the change has passed along to get here. */
  depth?: number;
}

export interface Wire extends Link {
  colour?: string;
  /** From 0 to 1. */
  weight?: number;
  cut?: boolean;
  label?: string;
  depth?: number;
}

export interface Diagram {
  boxes: Box[];
  wires: Wire[];
}

export interface GraphOptions {
  label: string;
  /** Makes the boxes buttons, of which Tab reaches this one. */
  current?: string;
  /** Adds handles for drawing arrows, and a broad target on each arrow. */
  editable?: boolean;
  overlay?: SVGTemplateResult;
}

function twoLines(title: string, characters: number): string[] {
  if (title.length <= characters) return [title];
  const space = title.lastIndexOf(" ", characters);
  if (space < 1) return [shorten(title, characters)];
  return [title.slice(0, space), shorten(title.slice(space + 1), characters)];
}

function gauge({ gauge: at, solid, counterfactual }: Box, width: number, y: number) {
  if (!at) return nothing;
  const x = (share: number): number => 12 + (width - 24) * Math.min(1, Math.max(0, share));
  const [track, before, after] = solid ? [PAPER, PAPER, PAPER] : [RULE, FACT, COUNTERFACTUAL];
  const [low, high] = at.interval.map(x) as Interval;
  const tint = counterfactual === undefined ? before : after;
  return svg`<path d="M12 ${y}H${width - 12}" stroke=${track} stroke-opacity=${solid ? 0.4 : 1} stroke-width="2" stroke-linecap="round" />
    <rect class="follows" x=${low} y=${y - 3} width=${high - low} height="6" rx="3" fill=${tint} fill-opacity="0.3" />
    <circle cx=${x(at.fact)} cy=${y} r="3.2" fill=${solid ? COUNTERFACTUAL : PAPER} stroke=${before} stroke-width="1.5" />
    <circle class="follows" cx=${x(at.counterfactual)} cy=${y} r=${counterfactual === undefined ? 0 : 4} fill=${after} />`;
}

function values({ fact, counterfactual, solid }: Box, width: number) {
  if (fact === undefined) return nothing;
  const room = Math.floor((width - 10) / (counterfactual === undefined ? 7.5 : 12));
  const [before, after] = [shorten(fact, room), shorten(counterfactual ?? "", room)];
  const size = Math.min(15, (width - 18) / (0.6 * (before.length + after.length + 2)));
  const changed = svg`<tspan font-size=${0.85 * size}>${before} → </tspan><tspan font-weight="700" fill=${solid ? PAPER : COUNTERFACTUAL}>${after}</tspan>`;
  return svg`<text x=${width / 2} y="50" font-size=${size} fill=${solid ? PAPER : MUTED}>${counterfactual === undefined ? before : changed}</text>`;
}

function drawBox(box: Box, layout: Layout, { current, editable }: GraphOptions) {
  const { width, height } = layout.box;
  const { x = 0, y = 0 } = layout.places.get(box.name) ?? {};
  const wrapped = (size: number): string[] =>
    twoLines(box.title, Math.floor((width - 10) / (0.6 * size)));
  const size = [12.5, 11.5].find((tried) => wrapped(tried).join(" ") === box.title) ?? 10.5;
  const lines = wrapped(size);
  const top = (height === PLAIN_BOX ? 25 : 24) - 7 * (lines.length - 1);
  const asButton = <Value>(value: Value) => (current === undefined ? nothing : value);
  const [handleX, handleY] = layout.across ? [width, height / 2] : [width / 2, height];
  return svg`<g class="box" data-name=${box.name} .style=${`--depth: ${String(box.depth ?? 0)}`}
    transform="translate(${x - width / 2} ${y - height / 2})"
    role=${asButton("button")} tabindex=${asButton(box.name === current ? 0 : -1)}
    aria-pressed=${asButton(box.pressed ?? false)}>
    <title>${box.spoken}</title>
    <rect class="ring" x="-4" y="-4" width=${width + 8} height=${height + 8} rx="13" fill="none" />
    <rect width=${width} height=${height} rx="9" fill=${PAPER} />
    <rect class="face" width=${width} height=${height} rx="9"
      fill=${box.colour ?? FACT} fill-opacity=${box.solid ? 1 : 0.06}
      stroke=${box.colour ?? QUIET} stroke-opacity=${box.colour || box.latent ? 1 : 0.55}
      stroke-width=${box.colour ? 1.5 : 1} stroke-dasharray=${box.latent ? "4 3" : "none"} />
    ${lines.map((line, index) => svg`<text x=${width / 2} y=${top + 14 * index} font-size=${size} font-weight="600" fill=${box.solid ? PAPER : INK}>${line} </text>`)}
    ${values(box, width)} ${gauge(box, width, height - 12)}
    ${
      editable
        ? svg`<g class="handle" transform="translate(${handleX} ${handleY})">
            <circle r="16" fill="transparent" /><circle r="7" fill=${PAPER} stroke="var(--accent)" stroke-width="1.5" />
            <path d="M-3.5 0h7M0-3.5v7" stroke="var(--accent)" stroke-width="1.5" /></g>`
        : nothing
    }
  </g>`;
}

function drawWire(wire: Wire, { path, end }: Arrow, across: boolean, editable = false) {
  const colour = wire.colour ?? QUIET;
  const half = 3.5 + 2 * (wire.weight ?? 0);
  const tip = wire.cut
    ? svg`<path d="M-6-4.5v9" stroke=${colour} stroke-width="2" />`
    : svg`<path d="M0 0L${-ARROW_HEAD - 1} ${-half}v${2 * half}z" fill=${colour} />`;
  return svg`<g class="wire" data-from=${wire.from} data-to=${wire.to} opacity=${wire.colour ? 1 : 0.7}>
    ${editable ? svg`<path class="target" d=${path} fill="none" stroke="transparent" stroke-width="14" />` : nothing}
    <path d=${path} fill="none" stroke=${colour} stroke-width=${1.2 + 2.3 * (wire.weight ?? 0)} stroke-dasharray=${wire.cut ? "2 4" : "none"} />
    ${wire.depth === undefined ? nothing : svg`<path class="pulse" data-depth=${wire.depth} d=${path} pathLength="1" fill="none" stroke=${colour} stroke-width="9" stroke-linecap="round" stroke-dasharray="0.001 2" opacity="0" />`}
    <g transform="translate(${end.x} ${end.y}) rotate(${across ? 0 : 90})">${tip}</g>
  </g>`;
}

function drawLabel({ label, colour = MUTED }: Wire, { middle }: Arrow) {
  if (!label) return nothing;
  const width = 10 + 6.8 * label.length;
  return svg`<g transform="translate(${middle.x} ${middle.y})" pointer-events="none">
    <rect x=${-width / 2} y="-8" width=${width} height="16" rx="8" fill=${PAPER} stroke=${colour} />
    <text y="3.5" font-size="10" font-weight="600" fill=${colour}>${label}</text></g>`;
}

/** The marks of a graph. `layout` must have been made for the same boxes and wires. */
export function graphMarks(
  { boxes, wires }: Diagram,
  layout: Layout,
  options: GraphOptions,
): SVGTemplateResult {
  // Coloured wires are drawn last, so that they lie on top.
  const placed = wires
    .flatMap((wire, index) => (layout.arrows[index] ? { wire, arrow: layout.arrows[index] } : []))
    .sort((a, b) => Number(Boolean(a.wire.colour)) - Number(Boolean(b.wire.colour)));
  return svg`${repeat(
    placed,
    ({ wire }) => `${wire.from} ${wire.to}`,
    ({ wire, arrow }) => drawWire(wire, arrow, layout.across, options.editable),
  )}
  ${repeat(
    boxes,
    ({ name }) => name,
    (box) => drawBox(box, layout, options),
  )}
  <g aria-hidden="true">${placed.map(({ wire, arrow }) => drawLabel(wire, arrow))}</g>
  ${options.overlay}`;
}
