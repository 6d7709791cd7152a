import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { formatCount, formatInterval, formatSigned } from "../../../wasm/src/format.js";
import type { RatingsOptions } from "../../../wasm/src/kinds/war.js";
import { ratingPanel, recoveryPanel } from "../../charts/network/curves.js";
import { timeOf } from "../../charts/network/dates.js";
import { type Actor, busiestFirst, type War } from "../../charts/network/war.js";
import { INK, RECORD } from "../../charts/palette.js";
import { extent, type Panel } from "../../charts/panel.js";
import { type RowMark, rowsHeight, rowsPanel } from "../../charts/rows.js";
import { segments } from "../controls/inputs.js";
import type { FigureContent } from "../figure/content.js";
import { NetworkFigure } from "./network-figure.js";
import { selectionOf } from "./selection.js";
import { counted, sentences } from "./wording.js";

const MOST_OF_A_SIDE = 3;
const MOST_RANKED = 12;
const MOST_SCATTERED = 600;

/** Strengths as the model knew them through the war. */
@customElement("cliolab-network-ratings")
export class Ratings extends NetworkFigure {
  protected readonly heading = "Ratings through the war";
  protected readonly layout = { panels: 6, leastWidth: 250, height: 160 };

  protected override controls(): TemplateResult {
    const { session, war } = this;
    const options = [
      { value: false, label: "Leading nations" },
      { value: true, label: "Commanders and units" },
    ];
    const choose = (isChosen: boolean): void => {
      session.show({ rated: isChosen ? "chosen" : undefined });
    };
    return html`<div class="fields" .style=${"--field-width: 16rem"}>
      ${segments("Whose", options, this.#followsChoice(), choose)}
      ${this.#followsChoice() ? this.searchBox("Those at a battle, or one by name", war && selectionOf(session, war)?.node) : html`<span></span>`}
    </div>`;
  }

  protected content(): FigureContent | undefined {
    const war = this.loadWar();
    if (!war) return undefined;
    const options = this.#options(war);
    if (options.of?.length === 0)
      return this.only("The data name no commander or unit at this battle.");
    const { result } = this.watcher.want("ratings", { ...this.plainRequest, options });
    if (!result) return undefined;
    const { series } = result;
    const points = series.flatMap((one) => one.points);
    const ends = series
      .flatMap(({ name, points: own }) => own.slice(-1).map((last) => ({ name, ...last })))
      .sort((a, b) => b.mean - a.mean);
    const [best] = ends;
    if (!best) return this.only("There is no battle to rate them by.");
    const frame = {
      span: extent(points.map(({ date }) => timeOf(date))),
      domain: extent([
        ...points.flatMap(({ interval }) => interval),
        ...series.flatMap(({ planted }) => planted ?? []),
      ]),
    };
    const isPlanted = series.some(({ planted }) => planted !== null);
    return {
      reading: `${best.name} ends ${ends.length > 1 ? "highest, " : ""}at ${formatSigned(best.mean)} (95%: ${formatInterval(best.interval)}), where 0 is average.`,
      panels: series.map((one) => {
        const nation = one.kind === "nation" ? one.name : war.find(one.kind, one.name)?.nation;
        return ratingPanel(one, war.nationColour(nation), frame);
      }),
      height: series.length < 3 ? 260 : undefined,
      legend: [
        { label: "Rating, in a 95% band", colour: RECORD, mark: "line" },
        ...(isPlanted ? [{ label: "Planted truth", colour: INK, mark: "dashes" as const }] : []),
      ],
      table: () => ({
        columns: ["Name", "Date", "After", "Rating", "2.5%", "97.5%"],
        rows: series.flatMap(({ name, points: own }) =>
          own.map(({ date, battle, mean, interval }) => [
            name,
            date,
            war.battles[battle]?.name ?? null,
            mean,
            ...interval,
          ]),
        ),
      }),
      note: "Each point is what the model knew as one of their battles ended. A rating sums up results in these data; it is no judgement of anyone’s ability or conduct.",
      source: result,
    };
  }

  #followsChoice(): boolean {
    return this.session.settings.view.rated === "chosen";
  }

  #options(war: War): RatingsOptions {
    const node = selectionOf(this.session, war)?.node;
    if (!node || !this.#followsChoice()) return {};
    const actors =
      node.kind === "battle"
        ? node.sides.flatMap((side) => side.actors.slice(0, MOST_OF_A_SIDE))
        : [node];
    return { of: actors.map(({ name, kind }) => ({ name, kind })) };
  }
}

function rankedPanel(title: string, actors: Actor[], war: War): Panel {
  const ranked = actors
    .slice(0, MOST_RANKED)
    .sort((a, b) => b.record.rating.mean - a.record.rating.mean);
  return rowsPanel({
    title,
    axis: "Rating, in log odds",
    rows: ranked.map(({ name }) => name),
    marks: ranked.flatMap((actor): RowMark[] => {
      const { name: row, rating, planted } = actor.record;
      const estimate = {
        row,
        value: rating.mean,
        interval: rating.interval,
        colour: war.colourOf(actor),
        tooltip: `${row}: ${formatSigned(rating.mean)}`,
      };
      return planted === null
        ? [estimate]
        : [estimate, { row, value: planted, colour: INK, shape: "tick" }];
    }),
    reference: 0,
  });
}

/** What the model makes of each commander at the end, beside the truth where a simulation has one. */
@customElement("cliolab-network-commanders")
export class Commanders extends NetworkFigure {
  protected readonly heading = "Can the commanders be told apart?";
  protected readonly layout = { panels: 1, leastWidth: 320, height: rowsHeight(MOST_RANKED, 22) };

  protected content(): FigureContent | undefined {
    const war = this.loadWar();
    if (!war) return undefined;
    const all = busiestFirst(war.commanders);
    if (all.length === 0) return this.only("These data name no commanders.");
    const clear = all.filter(
      ({ record: { rating } }) => rating.interval[0] > 0 || rating.interval[1] < 0,
    );
    const known = all.flatMap((actor) => {
      const { name, rating, planted } = actor.record;
      return planted === null ? [] : [{ name, planted, ...rating, colour: war.colourOf(actor) }];
    });
    const covered = known.filter(
      ({ planted, interval }) => interval[0] <= planted && planted <= interval[1],
    );
    const isPlanted = known.length > 0;
    return {
      reading: sentences(
        `Of ${counted(all.length, "commander")}, ${clear.length > 0 ? formatCount(clear.length) : "none"} ${clear.length > 1 ? "have" : "has"} a rating whose 95% interval is clear of zero.`,
        isPlanted &&
          `The interval holds the planted effect for ${formatCount(covered.length)} of ${formatCount(known.length)}.`,
      ),
      panels: [
        rankedPanel("Those with most battles", all, war),
        ...(isPlanted
          ? [recoveryPanel("Estimate against planted truth", known.slice(0, MOST_SCATTERED))]
          : []),
      ],
      legend: [
        {
          label: "Rating after the last battle, with its 95% interval",
          colour: RECORD,
          mark: "dot",
        },
        ...(isPlanted ? [{ label: "Planted truth", colour: INK, mark: "tick" as const }] : []),
      ],
      table: () => ({
        columns: [
          "Commander",
          "Nation",
          "Battles",
          "Rating",
          "2.5%",
          "97.5%",
          ...(isPlanted ? ["Planted"] : []),
        ],
        rows: all.map(({ name, nation, battles, record }) => [
          name,
          nation ?? null,
          battles.length,
          record.rating.mean,
          ...record.rating.interval,
          ...(isPlanted ? [record.planted] : []),
        ]),
      }),
      note: "A rating is what is left once the nations and the front are allowed for. With few battles it stays near zero, and its interval is mostly the model’s prior.",
      source: war.source,
    };
  }
}
