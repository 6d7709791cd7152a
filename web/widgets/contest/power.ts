import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { formatCount, formatFixed, formatPercent, formatSigned } from "../../../wasm/src/format.js";
import { valueOf } from "../../../wasm/src/kinds/study.js";
import { extent } from "../../charts/panel.js";
import { rowsHeight, rowsPanel } from "../../charts/rows.js";
import type { FigureContent } from "../figure/content.js";
import { ContestFigure } from "./contest-figure.js";
import { presetSwitch, studySlider } from "./controls.js";

@customElement("cliolab-contest-power")
export class ContestPower extends ContestFigure {
  protected readonly heading = "Power, and where the difference comes from";
  protected readonly layout = { panels: 2, leastWidth: 300, height: rowsHeight(6, 26) };

  protected override controls(): TemplateResult {
    const { session } = this;
    const { factors, table } = session.document.factions;
    // Weights may be shares, or counts as in the published preset.
    const scale =
      session.settings.preset === "published" ? { max: 50, step: 1 } : { max: 1, step: 0.01 };
    return html`<div class="fields" .style=${"--field-width: 12rem"}>
      ${presetSwitch(session)}
      ${Object.entries(factors).map(
        ([name, { title = table.columns[name]?.title ?? name, weight }]) =>
          studySlider(
            session,
            { label: `Weight of ${title.toLowerCase()}`, ...scale },
            valueOf(weight),
            (value) => ({
              factions: { factors: { [name]: { weight: value } } },
            }),
          ),
      )}
    </div>`;
  }

  protected content(): FigureContent | undefined {
    const result = this.run();
    if (!result) return undefined;
    const colourOf = this.factionColour;
    const factions = Object.entries(result.factions).map(([name, faction]) => ({
      name,
      ...faction,
    }));
    const [first, second] = factions.toSorted((a, b) => b.power - a.power);
    if (!first || !second) return undefined;
    const gaps = result.power_factors.map(({ title }, j) => {
      const value = (first.parts[j] ?? 0) - (second.parts[j] ?? 0);
      return {
        row: title,
        value,
        colour: colourOf(value > 0 ? first.name : second.name),
        shape: "bar" as const,
      };
    });
    const widest = gaps.reduce((a, b) => (b.value > a.value ? b : a));
    const [low, high] = extent(factions.flatMap(({ interval }) => interval));
    const margin = Math.max(0.1 * (high - low), 0.02 * high);
    const { doubt } = this.session.document.factions;
    const lead =
      first.power === second.power
        ? `${first.name} and ${second.name} are level.`
        : `${first.name} leads ${second.name} by ${formatFixed(first.power)} to ${formatFixed(second.power)}, and is the strongest in ${formatPercent(first.leads)} of draws. ${widest.row} adds the most to its lead.`;
    return {
      reading: lead,
      height: rowsHeight(Math.max(gaps.length, factions.length), 26),
      panels: [
        rowsPanel({
          title: "Power index",
          axis: "Index, with its 95% interval",
          rows: factions.map(({ name }) => name),
          marks: factions.map(({ name, power, interval }) => ({
            row: name,
            value: power,
            interval,
            colour: colourOf(name),
          })),
          domain: [low - margin, high + margin],
          asides: factions.map(({ power }) => formatFixed(power)),
        }),
        rowsPanel({
          title: `${first.name} less ${second.name}`,
          axis: "Points of the index",
          rows: gaps.map(({ row }) => row),
          marks: gaps,
          reference: 0,
          asides: gaps.map(({ value }) => formatSigned(value)),
        }),
      ],
      legend: factions.map(({ name }) => ({ label: name, colour: colourOf(name) })),
      table: () => ({
        columns: [
          "Faction",
          "Power",
          "From",
          "To",
          "Share of draws led",
          ...gaps.map(({ row }) => row),
        ],
        rows: factions.map(({ name, power, interval, leads, parts }) => [
          name,
          power,
          ...interval,
          leads,
          ...parts,
        ]),
      }),
      note: `Weights are scaled to add up to 1. Intervals come from ${formatCount(result.draws)} draws ${doubt === undefined ? "of the table’s cells" : `with a flat doubt of ${formatPercent(valueOf(doubt))}`}, and leave out any doubt about the weights and formulas.`,
      source: result,
    };
  }
}
