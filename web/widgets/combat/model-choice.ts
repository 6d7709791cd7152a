import { html, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import type { CombatResult } from "../../../wasm/src/kinds/combat.js";
import { formatCount, formatExact } from "../../../wasm/src/format.js";
import { sharesHeight, sharesPanel } from "../../charts/combat/shares.js";
import { control } from "../controls/board.js";
import type { FigureContent } from "../figure/content.js";
import { CombatFigure } from "./combat-figure.js";
import { ERROR_NOTE, periodRows, runsNote, sharesTable, whoLeads } from "./wording.js";

function byTolerance(result: CombatResult, prefix = "Tolerance") {
  return (result.periods[0]?.tolerances ?? []).map(({ tolerance, kept }) => ({
    title: `${prefix} ${formatExact(tolerance)}: ${formatCount(kept)} kept`,
    rows: periodRows(result, tolerance),
  }));
}

@customElement("cliolab-combat-model-choice")
export class ModelChoice extends CombatFigure {
  protected readonly heading = "Model choice by period and tolerance";
  protected readonly layout = { panels: 3, leastWidth: 260, height: sharesHeight(4) };

  @state() private pinned?: CombatResult;
  #latest?: CombatResult;

  protected override controls(): TemplateResult {
    const toggle = (): void => {
      this.pinned = this.pinned ? undefined : this.#latest;
    };
    return html`<button ${control("Pin")} @click=${toggle}>
      ${this.pinned ? "Unpin the earlier result" : "Pin this result to compare"}
    </button>`;
  }

  protected content(): FigureContent | undefined {
    const result = this.run(this.session.request);
    if (!result) return undefined;
    this.#latest = result;

    const { pinned } = this;
    const pinnedTitle = pinned?.data.simulated ? "Pinned (simulated)," : "Pinned,";
    const groups = [...byTolerance(result), ...(pinned ? byTolerance(pinned, pinnedTitle) : [])];
    const before = pinned ? ` In the pinned result, ${whoLeads(pinned)}.` : "";
    return {
      reading: `With your settings, at tolerance ${formatExact(result.headline_tolerance)}, ${whoLeads(result)}.${before}`,
      panels: groups.map(({ title, rows }) => sharesPanel(title, rows, this.colourOf)),
      height: sharesHeight(Math.max(...groups.map(({ rows }) => rows.length))),
      legend: this.legendOf(result.models, pinned?.models ?? []),
      table: () => sharesTable(["Tolerance", "Period"], groups),
      note: `${runsNote(result)}, seed ${String(result.seed)}. ${ERROR_NOTE} “Leads” means a Bayes factor of at least 3 over every rival; the table has the factors.`,
      source: result,
    };
  }
}
