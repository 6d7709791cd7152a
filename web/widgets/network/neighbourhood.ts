import { css, html, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { formatCount, formatList } from "../../../wasm/src/format.js";
import { type Group, neighbourMarks } from "../../charts/network/neighbours.js";
import {
  type Battle,
  degree,
  linkedBattles,
  type War,
  type WarNode,
} from "../../charts/network/war.js";
import { control } from "../controls/board.js";
import type { FigureContent, Table } from "../figure/content.js";
import { NetworkFigure } from "./network-figure.js";
import { selectionOf } from "./selection.js";
import { counted, sentences, winnersLegend } from "./wording.js";

/** Rows of each group: at first, and once the reader has asked for more. */
const FEW = 12;
const MANY = 150;

function groupsOf(node: WarNode, war: War): Group[] {
  if (node.kind === "battle") {
    return node.sides.map(({ label, nations, camp, actors }) => ({
      title: `${nations.length > 1 ? formatList(nations) : label}${actors.length > 0 ? "" : ": nobody is named"}`,
      colour: camp.colour,
      nodes: actors,
    }));
  }
  const groups = [
    { title: "Part of", nodes: node.parents },
    { title: node.kind === "unit" ? "Fought in" : "Commanded in", nodes: node.battles },
    { title: "Subunits", nodes: node.subunits },
  ];
  return groups
    .filter(({ nodes }) => nodes.length > 0)
    .map((group) => ({ ...group, colour: war.colourOf(node) }));
}

function reading(node: WarNode): string {
  if (node.kind === "battle") {
    const actors = node.sides.flatMap((side) => side.actors);
    if (actors.length === 0) return `The data name no commander or unit at ${node.name}.`;
    const veterans = actors.filter(({ battles }) => battles[0] !== node).length;
    return `Of the ${formatCount(actors.length)} named at ${node.name}, ${formatCount(veterans)} had appeared in a battle before.`;
  }
  const won = node.battles.filter(({ winner }) => winner?.actors.includes(node)).length;
  const unclear = node.battles.filter(({ winner }) => !winner).length;
  return `${node.name}${node.nation ? ` (${node.nation})` : ""} appears in ${counted(node.battles.length, "battle")}: ${formatCount(won)} won, ${formatCount(node.battles.length - won - unclear)} lost and ${formatCount(unclear)} with no clear winner.`;
}

function table(groups: Group[]): Table {
  const span = (battles: Battle[]) => [
    battles[0]?.record.start ?? null,
    battles.at(-1)?.record.end ?? null,
  ];
  return {
    columns: ["Neighbour", "Kind", "Group", "Its own edges", "From", "To"],
    rows: groups.flatMap(({ title, nodes }) =>
      nodes.map((node) => [
        node.name,
        node.kind,
        title,
        degree(node),
        ...span(node.kind === "battle" ? [node] : node.battles),
      ]),
    ),
  };
}

/** One node and its neighbours. Choosing a neighbour walks the graph. */
@customElement("cliolab-network-neighbourhood")
export class Neighbourhood extends NetworkFigure {
  static override styles = [
    ...NetworkFigure.styles,
    css`
      .reading {
        min-height: 1lh;
      }
      .neighbour {
        outline: none;
        cursor: pointer;
      }
      .neighbour:hover .face {
        fill: var(--rule);
        fill-opacity: 0.45;
      }
      .neighbour:focus-visible .face {
        stroke: var(--accent);
        stroke-width: 2;
      }
      .neighbour:is(:hover, :focus-visible) .edge {
        stroke-opacity: 1;
        stroke-width: 2;
      }
      .edge {
        pointer-events: none;
      }
    `,
  ];

  protected readonly heading = "One node and its neighbours";
  protected readonly layout = { panels: 0, leastWidth: 0, height: 0, diagram: (): number => 320 };

  /** The node whose long lists the reader has opened. */
  @state() private unfolded?: WarNode;

  protected override controls(): TemplateResult {
    const { session, war } = this;
    const node = war && selectionOf(session, war)?.node;
    const isLong = node && groupsOf(node, war).some(({ nodes }) => nodes.length > FEW);
    const isOpen = node === this.unfolded;
    return html`<div class="row ends">
      ${this.searchBox("Centre on", node)}
      ${isLong ? html`<button ${control("Show more")} @click=${() => (this.unfolded = isOpen ? undefined : node)}>Show ${isOpen ? "fewer" : "more"}</button>` : ""}
      ${node && node.kind !== "battle" ? this.askButton("What if absent?", { action: "remove", name: node.name, kind: node.kind }) : ""}
    </div>`;
  }

  protected content(): FigureContent | undefined {
    const war = this.loadWar();
    const centre = war && selectionOf(this.session, war)?.node;
    if (!centre) return undefined;
    const all = groupsOf(centre, war);
    const most = centre === this.unfolded ? MANY : FEW;
    const groups = all.map((group) => ({ ...group, nodes: group.nodes.slice(0, most) }));
    const hidden = all.flatMap(({ nodes }) => nodes.slice(most)).length;
    return {
      reading: reading(centre),
      diagram: (width) => {
        const { height, marks } = neighbourMarks(
          { centre, colour: war.colourOf(centre), groups },
          width,
          this.select,
        );
        return html`<svg
          class="diagram"
          width=${width}
          height=${height}
          role="group"
          aria-label="The neighbours of ${centre.name}. Arrow keys move among them, and Enter centres on one."
          font-size="12"
          @keydown=${this.#steer}
        >
          ${marks}
        </svg>`;
      },
      panels: [],
      legend: winnersLegend([
        ...(centre.kind === "battle" ? [centre] : []),
        ...linkedBattles(centre),
      ]),
      table: () => table(all),
      note: sentences(
        "Diamonds are commanders, squares units and circles battles. Beside each are its battles through time. Choose a row to centre on it.",
        hidden > 0 && `The table has ${formatCount(hidden)} more.`,
      ),
      source: war.source,
    };
  }

  readonly #steer = (event: KeyboardEvent): void => {
    const rows = (): SVGElement[] => [
      ...this.renderRoot.querySelectorAll<SVGElement>(".neighbour"),
    ];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const row = event.target as SVGElement;
    if (step) {
      rows()[rows().indexOf(row) + step]?.focus();
    } else if (event.key === "Enter" || event.key === " ") {
      row.dispatchEvent(new Event("click"));
      void this.updateComplete.then(() => rows()[0]?.focus());
    } else {
      return;
    }
    event.preventDefault();
  };
}
