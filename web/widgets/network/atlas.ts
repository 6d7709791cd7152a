import { css, html, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { formatCount } from "../../../wasm/src/format.js";
import { formatMonth } from "../../charts/network/dates.js";
import {
  callout,
  dots,
  nearestBattle,
  outlines,
  type Scatter,
} from "../../charts/network/spots.js";
import { timeline } from "../../charts/network/timeline.js";
import { type Battle, linkedBattles, type War } from "../../charts/network/war.js";
import { INK } from "../../charts/palette.js";
import { menu, type Range } from "../controls/inputs.js";
import type { FigureContent, Table } from "../figure/content.js";
import { NetworkFigure } from "./network-figure.js";
import { type Selection, selectionOf } from "./selection.js";
import { counted, datesOf, outcomeOf, sentences, winnersLegend } from "./wording.js";

const MOST_DRAWN = 3000;
const MOST_FRONTS = 200;

const mapHeight = (width: number): number => Math.round(Math.max(190, 0.44 * width));
const timelineHeight = (width: number): number => (width < 500 ? 150 : 200);

/** Months since the year 0, which is what the period's sliders count. */
function monthOf({ start }: Battle): number {
  const date = new Date(start);
  return 12 * date.getUTCFullYear() + date.getUTCMonth();
}

function periodRanges(battles: Battle[]): Record<"since" | "until", Range> {
  const [min = 0, max = 0] = [battles[0], battles.at(-1)].map(
    (battle) => battle && monthOf(battle),
  );
  const format = (month: number): string =>
    battles.length > 0 ? formatMonth(new Date(0).setUTCFullYear(0, month)) : "";
  const range = { min, max, step: 1, format };
  return {
    since: { ...range, label: "From", initial: min },
    until: { ...range, label: "To", initial: max },
  };
}

function reading({ node }: Selection): string {
  const linked = counted(
    linkedBattles(node).length,
    node.kind === "battle" ? "other battle" : "battle",
  );
  return node.kind === "battle"
    ? `${node.name} (${datesOf(node)}, ${outcomeOf(node)}) shares a commander or a unit with ${linked}.${node.record.place ? "" : " It has no coordinates."}`
    : `${node.name} appears in ${linked}.`;
}

function table(battles: Battle[]): Table {
  return {
    columns: [
      "Battle",
      "Start",
      "End",
      "Front",
      "Side 1",
      "Side 2",
      "Winner",
      "Latitude",
      "Longitude",
    ],
    rows: battles.map(({ name, record, sides, winner }) => [
      name,
      record.start,
      record.end,
      record.front,
      ...sides.map(({ nations }) => nations.join("; ")),
      winner?.label ?? null,
      ...(record.place ?? [null, null]),
    ]),
  };
}

/** The battles of one front, or of all, laid out at one width. */
interface Sheet {
  war: War;
  front: string;
  width: number;
  timeline: Scatter;
  /** Nothing until the coasts have come. */
  map?: Scatter;
}

/** The battles on a map and on a timeline, which share a selection, a period and a pointer. */
@customElement("cliolab-network-atlas")
export class Atlas extends NetworkFigure {
  static override styles = [
    ...NetworkFigure.styles,
    css`
      .fields {
        --field-width: 8rem;
        gap: 0.5rem 1.25rem;
      }
      cliolab-network-search {
        grid-column: span 2;
      }
      .map {
        border-radius: 8px;
      }
      .pointing {
        cursor: pointer;
      }
      @container (width < 40rem) {
        .fields > label:not(.slider) {
          grid-column: span 2;
        }
      }
    `,
  ];

  protected readonly heading = "Where and when";
  protected readonly layout = {
    panels: 0,
    leastWidth: 0,
    height: 0,
    diagram: (width: number): number => mapHeight(width) + timelineHeight(width),
  };

  @state() private pointed?: Battle;
  #sheet?: Sheet;

  protected override controls(): TemplateResult {
    const { session, war } = this;
    const fronts = (war?.source.coverage.fronts ?? [])
      .filter(({ name }) => name)
      .slice(0, MOST_FRONTS);
    const options = [
      { value: "", label: "All" },
      ...fronts.map(({ name }) => ({ value: name, label: name })),
    ];
    return html`<div class="fields">
      ${this.searchBox("Find a battle, a commander or a unit", war && selectionOf(session, war)?.node)}
      ${menu("Front", options, this.#front(), (front) => {
        session.show({ front: front || undefined, since: undefined, until: undefined });
      })}
      ${this.sliders(periodRanges(this.#battles()))}
    </div>`;
  }

  protected content(): FigureContent | undefined {
    const war = this.loadWar();
    const selection = war && selectionOf(this.session, war);
    if (!selection) return undefined;
    const battles = this.#battles();
    const period = Object.entries(periodRanges(battles)).map(([key, range]) =>
      this.position(key, range),
    );
    const [since, until] = [Math.min(...period), Math.max(...period)];
    const isInPeriod = (battle: Battle): boolean =>
      monthOf(battle) >= since && monthOf(battle) <= until;
    const shown = battles.filter(isInPeriod);
    const unplaced = shown.filter(({ record }) => !record.place).length;
    const hasMap = battles.some(({ record }) => record.place);
    const linked = linkedBattles(selection.node);
    const chosen = selection.node.kind === "battle" ? selection.node : undefined;

    const draw = (scatter: Scatter, name: string) =>
      html`<svg
        class="diagram ${name} ${this.pointed ? "pointing" : ""}"
        width=${scatter.width}
        height=${scatter.height}
        role="img"
        aria-label="A ${name} of the battles. The search box chooses among them."
        font-size="12"
        @pointermove=${(event: MouseEvent) => (this.pointed = this.#at(event, scatter))}
        @pointerleave=${() => (this.pointed = undefined)}
        @click=${(event: MouseEvent) => {
          const battle = this.#at(event, scatter);
          if (battle) this.select(battle);
        }}
      >
        ${guard([scatter, since, until], () => [scatter.ground, dots(scatter, isInPeriod)])}
        ${outlines(scatter, linked)} ${callout(scatter, this.pointed ?? chosen)}
      </svg>`;
    return {
      reading: reading(selection),
      diagram: (width) => {
        const sheet = this.#layOut(war, battles, width, hasMap);
        const waiting = html`<div
          class="blank"
          .style=${`height: ${String(mapHeight(width))}px`}
        ></div>`;
        return html`${hasMap ? (sheet.map ? draw(sheet.map, "map") : waiting) : ""}${draw(sheet.timeline, "timeline")}`;
      },
      panels: [],
      legend: [
        ...winnersLegend(battles),
        { label: "Linked to your choice", colour: INK, mark: "ring" },
      ],
      table: () => table(shown),
      note: sentences(
        `${counted(shown.length, "battle")} began in this period.`,
        hasMap
          ? unplaced > 0 &&
              `${formatCount(unplaced)} of them, with no coordinates, are on the timeline only.`
          : "None has coordinates, so there is no map.",
        battles.length > MOST_DRAWN &&
          `An even sample of at most ${formatCount(MOST_DRAWN)} is drawn.`,
        "Choose a dot to follow it below.",
        hasMap &&
          (war.source.data.simulated
            ? "The places are made up."
            : "Coasts are from Natural Earth."),
      ),
      source: war.source,
    };
  }

  #front(): string {
    const fronts = this.war?.source.coverage.fronts ?? [];
    return fronts.find(({ name }) => name === this.session.settings.view.front)?.name ?? "";
  }

  #battles(): Battle[] {
    const front = this.#front();
    return (this.war?.battles ?? []).filter(({ record }) => !front || record.front === front);
  }

  #at({ currentTarget, clientX, clientY }: MouseEvent, scatter: Scatter): Battle | undefined {
    const { left, top } = (currentTarget as Element).getBoundingClientRect();
    return nearestBattle(scatter, { x: clientX - left, y: clientY - top });
  }

  #layOut(war: War, battles: Battle[], width: number, hasMap: boolean): Sheet {
    const front = this.#front();
    const last = this.#sheet;
    if (last?.war === war && last.front === front && last.width === width) return last;
    const stride = Math.ceil(battles.length / MOST_DRAWN);
    const drawn = battles.filter((_, index) => index % stride === 0);
    const height = timelineHeight(width) * (hasMap ? 1 : 1.6);
    const sheet: Sheet = { war, front, width, timeline: timeline(drawn, width, height) };
    if (hasMap) {
      void import("../../charts/network/map.js").then(async ({ battleMap }) => {
        sheet.map = await battleMap(drawn, [width, mapHeight(width)], !war.source.data.simulated);
        this.refresh();
      });
    }
    return (this.#sheet = sheet);
  }
}
