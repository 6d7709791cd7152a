import { css, html, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { LabError } from "../../../wasm/src/errors.js";
import { formatCount, formatPercent } from "../../../wasm/src/format.js";
import type { BattleCounts } from "../../../wasm/src/kinds/battle-graph.js";
import { describeWar } from "../../../wasm/src/wording/war.js";
import { RECORD } from "../../charts/palette.js";
import { rowsHeight, rowsPanel } from "../../charts/rows.js";
import { sharedLab } from "../../state/engine.js";
import { control } from "../controls/board.js";
import type { FigureContent } from "../figure/content.js";
import { NetworkFigure } from "./network-figure.js";
import { counted } from "./wording.js";

const MOST_FRONTS = 7;
const LACKS: [keyof BattleCounts, string][] = [
  ["without_day", "An exact date"],
  ["without_winner", "A clear winner"],
  ["without_commanders", "Commanders"],
  ["without_coordinates", "Coordinates"],
  ["without_units", "Units"],
];

/** What the graph holds and what it lacks, with its credit and its export. */
@customElement("cliolab-network-coverage")
export class Coverage extends NetworkFigure {
  static override styles = [
    ...NetworkFigure.styles,
    css`
      /* The list's length is not known beforehand, so it goes below the charts. */
      figure {
        display: flex;
        flex-direction: column;
      }
      .controls {
        order: 1;
      }
      .legend {
        display: none;
      }
      ul {
        margin: 0 0 0.9rem;
        padding: 0.75rem 1rem 0.4rem 2rem;
        border-radius: 8px;
        background: var(--paper);
        font-size: var(--small);
        columns: 22rem;
        column-gap: 2.5rem;
      }
      ul:not(:has(li)) {
        display: none;
      }
      li {
        margin-bottom: 0.35rem;
        break-inside: avoid;
        overflow-wrap: anywhere;
      }
    `,
  ];

  protected readonly heading = "What the data hold, and what they lack";
  protected readonly layout = { panels: 2, leastWidth: 320, height: rowsHeight(MOST_FRONTS, 24) };

  @state() private refusal = "";

  protected override controls(): TemplateResult {
    const gaps = this.war?.source.coverage.gaps ?? [];
    return html`<ul aria-label="Gaps" ${control("Gaps")}>
        ${gaps.map((gap) => html`<li>${gap}</li>`)}
      </ul>
      <button ${control("Save the graph")} @click=${this.#saveGraph}>
        Save the graph as GraphML
      </button>
      <p class="fault" role="alert">${this.refusal}</p>`;
  }

  protected content(): FigureContent | undefined {
    const source = this.loadWar()?.source;
    if (!source) return undefined;
    const { coverage } = source;
    const { battles, commanders, units, edges } = coverage;
    const fronts = coverage.fronts.map((front) => ({ ...front, name: front.name || "No front" }));
    const largest = fronts.slice(0, MOST_FRONTS);
    const held = LACKS.map(([key, row]) => ({ row, value: 1 - coverage[key] / battles }));
    const bar = { colour: RECORD, shape: "bar" } as const;
    return {
      reading: `${counted(battles, "battle")}, ${counted(commanders, "commander")} and ${counted(units, "unit")} are joined by ${counted(edges.commanded_in + edges.fought_in + edges.has_subunit, "edge")}; ${formatCount(coverage.commanders_seen_once)} of the commanders appear only once.`,
      panels: [
        rowsPanel({
          title: "Battles that have…",
          axis: "Share of battles",
          rows: held.map(({ row }) => row),
          marks: held.map((mark) => ({ ...mark, ...bar })),
          domain: [0, 1],
          format: formatPercent,
          asides: held.map(({ value }) => formatPercent(value)),
        }),
        rowsPanel({
          title:
            fronts.length > MOST_FRONTS
              ? `The largest of ${counted(fronts.length, "front")}`
              : "Fronts",
          axis: "Battles",
          rows: largest.map(({ name }) => name),
          marks: largest.map((front) => ({ row: front.name, value: front.battles, ...bar })),
          asides: largest.map((front) => formatCount(front.battles)),
        }),
      ],
      legend: [],
      table: () => ({
        columns: [
          "Front",
          "Battles",
          ...LACKS.map(([, thing]) => `Without ${thing.toLowerCase()}`),
        ],
        rows: [{ ...coverage, name: "All" }, ...fronts].map((front) => [
          front.name,
          front.battles,
          ...LACKS.map(([key]) => front[key]),
        ]),
      }),
      note: describeWar(source),
      source,
    };
  }

  readonly #saveGraph = async (): Promise<void> => {
    try {
      const [{ graphml }, { save }] = await Promise.all([
        sharedLab().analyse("graphml", this.plainRequest),
        import("../figure/export.js"),
      ]);
      save(new Blob([graphml], { type: "application/graphml+xml" }), "war.graphml");
      this.refusal = "";
    } catch (error) {
      this.refusal = LabError.from(error).message;
    }
  };
}
