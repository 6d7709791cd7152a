import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import type { Kind } from "../../../wasm/src/analyses.js";
import { formatExact, formatFixed } from "../../../wasm/src/format.js";
import type { GameResult } from "../../../wasm/src/kinds/game.js";
import { describeCore } from "../../../wasm/src/wording/game.js";
import { heatPanel, NEGATIVE, POSITIVE } from "../../charts/heat.js";
import { INK, RECORD } from "../../charts/palette.js";
import { type RowMark, rowsHeight, rowsPanel } from "../../charts/rows.js";
import { sharedLab } from "../../state/engine.js";
import { segments } from "../controls/inputs.js";
import "../controls/text-field.js";
import type { FigureContent } from "../figure/content.js";
import { FigureWidget } from "../figure/figure-widget.js";
import { BODIES, optionsOf, OWN_GAME, type TypedGame } from "./bodies.js";

const MOST_DRAWN = 25;
const LEAST_ROWS = 8;

const percent = (share = 0): string => `${formatFixed(100 * share, 1)}%`;

function describeExtremes({ players, shapley, weight_shares: weights }: GameResult): string {
  if (!shapley) return "";
  const about = (i: number): string =>
    `${players[i] ?? ""} has ${percent(weights?.[i])} of the weight and ${percent(shapley[i])} of the power`;
  const [first, last] = [
    shapley.indexOf(Math.max(...shapley)),
    shapley.lastIndexOf(Math.min(...shapley)),
  ];
  return first === last
    ? `${about(first)}.`
    : `By Shapley’s measure, ${about(first)}; ${about(last)}.`;
}

/** Games that need no study: two councils, and the reader's own. */
@customElement("cliolab-games")
export class Games extends FigureWidget<Kind> {
  protected override readonly studyName = "partition-of-africa";
  protected readonly heading = "Votes are not power";
  protected readonly layout = {
    panels: 2,
    leastWidth: 320,
    height: rowsHeight(LEAST_ROWS, 24) + 16,
  };

  get #body(): (typeof BODIES)[number] | undefined {
    const { body = BODIES[0]?.name } = this.session.settings.view;
    return BODIES.find(({ name }) => name === body);
  }

  get #game(): TypedGame {
    const { voters = OWN_GAME.voters, rule = OWN_GAME.rule } = this.session.settings.view;
    return this.#body ?? { voters: String(voters), rule: String(rule) };
  }

  protected override controls(): TemplateResult {
    const options = [
      ...BODIES.map(({ name, label }) => ({ value: name, label })),
      { value: "own", label: "Your own" },
    ];
    const field = (key: keyof TypedGame, label: string, hint: string): TemplateResult =>
      html`<cliolab-field
        label=${label}
        hint=${hint}
        .value=${this.#game[key]}
        .commit=${(text: string) => this.#adopt({ [key]: text })}
      ></cliolab-field>`;
    return html`<div class="stack">
      ${segments("Game", options, this.#body?.name ?? "own", (body) => {
        this.session.show({ body });
      })}
      ${keyed(
        this.session.generation,
        html`<div class="fields" .style=${"--field-width: 17rem"}>
          ${field("voters", "Players and their weights", "Such as A 4, B 3, C 2, or Others 1 × 10. Editing makes it your own.")}
          ${field("rule", "Quota, or a coalition’s worth", "A number to reach, a share to pass (50%), or a formula such as power^2.")}
        </div>`,
      )}
    </div>`;
  }

  protected content(): FigureContent | undefined {
    const { result } = this.watcher.want("game", { options: optionsOf(this.#game) });
    if (!result) return undefined;
    const { players, interactions, core, standard_errors: errors } = result;
    const rows = players.slice(0, MOST_DRAWN);
    const marks = (shares: number[] | null, shape: RowMark["shape"], colour: string): RowMark[] =>
      shares
        ? rows.map((row, i) => ({
            row,
            value: 100 * (shares[i] ?? 0),
            shape,
            colour,
            tooltip: `${row}: ${percent(shares[i])}`,
          }))
        : [];
    const method =
      result.samples === null
        ? `Exact, by ${result.method}.`
        : `Estimated from ${formatExact(result.samples)} samples; the table has the standard errors.`;
    return {
      reading: `${describeExtremes(result)} ${core ? describeCore("The Shapley split", core) : ""}`,
      panels: [
        rowsPanel({
          title: "Weight and power",
          axis: "Share, %",
          rows,
          marks: [
            ...marks(result.weight_shares, "band", RECORD),
            ...marks(result.banzhaf, "ring", INK),
            ...marks(result.shapley, "dot", INK),
          ],
        }),
        ...(interactions
          ? [
              heatPanel({
                title: "Interaction of each pair",
                rows,
                columns: rows,
                values: interactions,
                format: (value) => formatFixed(value),
              }),
            ]
          : []),
      ],
      height: rowsHeight(Math.max(LEAST_ROWS, rows.length), 24) + 16,
      legend: [
        { label: "Weight", colour: `color-mix(in srgb, ${RECORD} 28%, transparent)` },
        { label: "Shapley", colour: INK, mark: "dot" },
        { label: "Banzhaf", colour: INK, mark: "ring" },
        { label: "Need each other", colour: POSITIVE },
        { label: "Can replace each other", colour: NEGATIVE },
      ],
      table: () => ({
        columns: ["Player", "Weight", "Shapley", "Its error", "Banzhaf", "Its error"],
        rows: players.map((name, i) => [
          name,
          ...[result.weights, result.shapley, errors?.shapley, result.banzhaf, errors?.banzhaf].map(
            (values) => values?.[i] ?? null,
          ),
        ]),
      }),
      note: [
        this.#body?.note ?? "",
        method,
        players.length > rows.length ? `The first ${String(MOST_DRAWN)} players are drawn.` : "",
        ...result.notes,
      ].join(" "),
    };
  }

  /** The engine sees a game first, so that a bad one leaves the last good one up. */
  async #adopt(change: Partial<TypedGame>): Promise<void> {
    const { voters, rule } = { ...this.#game, ...change };
    await sharedLab().analyse("game", {
      options: {
        ...optionsOf({ voters, rule }),
        method: "sampling",
        samples: 100,
        interactions: false,
        core: false,
      },
    });
    this.session.show({ body: "own", voters, rule });
  }
}
