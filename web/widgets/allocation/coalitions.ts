import { css, html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { formatFixed, formatSigned, formatSignificant } from "../../../wasm/src/format.js";
import type { GameResult } from "../../../wasm/src/kinds/game.js";
import { describeCore } from "../../../wasm/src/wording/game.js";
import { MUTED } from "../../charts/palette.js";
import { type RowMark, rowsHeight, rowsPanel } from "../../charts/rows.js";
import { waterfallPanel } from "../../charts/waterfall.js";
import { control } from "../controls/board.js";
import type { Range } from "../controls/inputs.js";
import type { FigureContent } from "../figure/content.js";
import { AllocationFigure } from "./allocation-figure.js";
import "./game-controls.js";
import { formatShare } from "./share-marks.js";

function compareWithPower({ players, shapley, weight_shares: powers }: GameResult): string {
  const gains = players.map((_, i) => 100 * ((shapley?.[i] ?? 0) - (powers?.[i] ?? 0)));
  const most = Math.max(...gains);
  return most < 1e-9
    ? "Over all orders, each Shapley value is exactly the power index, so the game adds nothing."
    : `Over all orders, the game favours ${players[gains.indexOf(most)] ?? ""} most: ${formatFixed(most, 1)} points above its power.`;
}

@customElement("cliolab-allocation-coalitions")
export class CoalitionExplorer extends AllocationFigure {
  static override styles = [
    ...AllocationFigure.styles,
    css`
      .order {
        gap: 0.4rem;
      }
      .order button {
        padding-inline: 0.5rem;
        font-size: var(--small);
      }
      .swatch {
        margin-right: 0.35rem;
        vertical-align: -1px;
      }
    `,
  ];

  protected readonly heading = "Build the coalition, one member at a time";
  protected readonly layout = { panels: 2, leastWidth: 320, height: rowsHeight(7) };

  /** The reader's order, with any power that it lacks at the end. */
  get #order(): string[] {
    const entities = this.session.description?.entities ?? [];
    const chosen = String(this.session.settings.view.order ?? "")
      .split(",")
      .flatMap((index) => (index === "" ? [] : (entities[Number(index)] ?? [])));
    return [...new Set([...chosen, ...entities])];
  }

  get #joined(): Range {
    const max = Math.max(2, this.#order.length);
    return {
      label: "Members that have joined",
      min: 1,
      max,
      step: 1,
      initial: max,
      format: (count) => `${String(count)} of ${String(max)}`,
    };
  }

  protected override controls(): TemplateResult {
    const order = this.#order;
    const advance = (index: number): void => {
      const rest = order.toSpliced(index, 1);
      this.#reorder(rest.toSpliced(index === 0 ? rest.length : index - 1, 0, order[index] ?? ""));
    };
    const shuffle = (): void => {
      const keyed = order.map((name) => ({ name, key: Math.random() }));
      this.#reorder(keyed.sort((a, b) => a.key - b.key).map(({ name }) => name));
    };
    return html`<div class="stack">
      <cliolab-allocation-game></cliolab-allocation-game>
      <fieldset ${control("The order of joining")}>
        <legend class="label">The order of joining: choose a name to move it earlier</legend>
        <div class="row order">
          ${repeat(
            order,
            (name) => name,
            (name, index) =>
              html`<button
                @click=${async ({ currentTarget }: Event) => {
                  advance(index);
                  // Moving an element takes the focus from it.
                  await this.updateComplete;
                  (currentTarget as HTMLElement).focus();
                }}
              >
                <span class="swatch" .style=${`background: ${this.colourOf(name)}`}></span>${name}
              </button>`,
          )}
          <button class="quiet" @click=${shuffle}>Shuffle</button>
        </div>
      </fieldset>
      <div class="fields" .style=${"--field-width: 17rem"}>
        ${this.sliders({ joined: this.#joined })}<span></span>
      </div>
    </div>`;
  }

  protected content(): FigureContent | undefined {
    const { result } = this.watcher.want("coalitions", {
      ...this.session.request,
      options: { order: this.#order },
    });
    if (!result) return undefined;
    const { game } = result;
    const { players, walk, core, allocation } = game;
    const joined = this.position("joined", this.#joined);
    const last = walk?.[joined - 1];
    const steps = (walk ?? []).map(({ player, before, after, contribution }, index) => ({
      label: player,
      before,
      after,
      colour: this.colourOf(player),
      text: formatSigned(contribution),
      waiting: index >= joined,
    }));
    const marks = (shares: number[] | null, shape: RowMark["shape"], what: string): RowMark[] =>
      players.map((row, i) => {
        const value = 100 * (shares?.[i] ?? 0);
        return {
          row,
          value,
          shape,
          colour: this.colourOf(row),
          tooltip: `${row}, ${what}: ${formatShare(value)}`,
        };
      });
    const step = last
      ? `When ${last.player} joins, the coalition’s worth goes from ${formatSignificant(last.before)} to ${formatSignificant(last.after)}.`
      : "";
    return {
      reading: `${step} ${compareWithPower(game)} ${core ? describeCore("The Shapley split", core) : ""}`,
      panels: [
        waterfallPanel("What each adds, in this order", "The coalition’s worth", steps),
        rowsPanel({
          title: "What each adds, over all orders",
          axis: "Share of the whole, %",
          rows: players,
          marks: [
            ...marks(game.weight_shares, "band", "power index"),
            ...marks(game.shapley, "dot", "Shapley value"),
          ],
        }),
      ],
      height: rowsHeight(players.length),
      legend: [
        { label: "Power index", colour: `color-mix(in srgb, ${MUTED} 28%, transparent)` },
        { label: "Shapley value", colour: MUTED, mark: "dot" },
      ],
      table: () => ({
        columns: [
          "Name",
          "Adds in this order",
          "Power index",
          "Shapley value",
          "Shapley share",
          "Banzhaf share",
        ],
        rows: players.map((name, i) => [
          name,
          walk?.find(({ player }) => player === name)?.contribution ?? null,
          ...[game.weights, game.values, game.shapley, game.banzhaf].map(
            (values) => values?.[i] ?? null,
          ),
        ]),
      }),
      note: [
        "Power is fitted to all outcomes here.",
        allocation ? describeCore("The historical split", allocation) : "",
        "The game you choose also applies to the other figures.",
        ...game.notes,
      ].join(" "),
      source: result,
    };
  }

  #reorder(order: string[]): void {
    const entities = this.session.description?.entities ?? [];
    this.session.show({ order: order.map((name) => entities.indexOf(name)).join(",") });
  }
}
