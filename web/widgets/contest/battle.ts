import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { formatCount, formatFixed } from "../../../wasm/src/format.js";
import type { Pairing } from "../../../wasm/src/kinds/contest.js";
import { describeSide, formatChance } from "../../../wasm/src/wording/contest.js";
import { trialsPanel } from "../../charts/contest/curves.js";
import { INK, RECORD } from "../../charts/palette.js";
import { control } from "../controls/board.js";
import type { FigureContent } from "../figure/content.js";
import { ContestFigure } from "./contest-figure.js";
import { nameMenu, presetSwitch, ruleSliders } from "./controls.js";

@customElement("cliolab-contest-battle")
export class ContestBattle extends ContestFigure {
  protected readonly heading = "One battle, fought many times";
  protected readonly layout = { panels: 1, leastWidth: 280, height: 260 };

  protected override controls(): TemplateResult {
    const { session } = this;
    const { pairing, battles = {} } = session.document;
    const { factions = [], commanders = [] } = session.description ?? {};
    const pair =
      ({ attacker, defender }: Pairing) =>
      () =>
        session.edit({ pairing: { attacker, defender } });
    const menus = (role: "attacker" | "defender", label: string) => [
      nameMenu(label, factions, pairing[role].faction, (faction) =>
        session.edit({ pairing: { [role]: { faction } } }),
      ),
      nameMenu(`${label}’s commander`, commanders, pairing[role].commander, (commander) =>
        session.edit({ pairing: { [role]: { commander } } }),
      ),
    ];
    return html`<div class="stack">
      <div class="row">
        ${menus("attacker", "Attacker")} ${menus("defender", "Defender")}
        <button
          ${control("Swap roles")}
          @click=${pair({ attacker: pairing.defender, defender: pairing.attacker })}
        >
          Swap roles
        </button>
        ${Object.entries(battles).map(([name, battle]) => html`<button ${control("Battles")} @click=${pair(battle)}>${battle.title ?? name}</button>`)}
      </div>
      <div class="fields">${presetSwitch(session)} ${ruleSliders(session)}</div>
    </div>`;
  }

  protected content(): FigureContent | undefined {
    const result = this.run();
    if (!result) return undefined;
    const { pairing, trials } = result;
    const colour = this.factionColour(pairing.attacker.faction);
    const assumed = [...new Set([pairing.attacker.commander, pairing.defender.commander])].flatMap(
      (name) => {
        const why = result.commanders[name]?.assumption;
        return typeof why === "string" ? [`${name}’s profile is an assumption. ${why}`] : [];
      },
    );
    const asDefender = formatChance(pairing.as_defender);
    const role =
      asDefender === formatChance(pairing.chance)
        ? "and the same as defender"
        : `but ${asDefender} if it is named as defender`;
    return {
      reading: [
        `Against ${describeSide(pairing.defender)}, the model gives ${describeSide(pairing.attacker)} ${formatChance(pairing.chance)} in the long run, ${role}. It won ${formatCount(pairing.wins)} of ${formatCount(trials)} trials.`,
        ...assumed,
      ].join(" "),
      panels: [trialsPanel(pairing, colour)],
      legend: [
        { label: "Share won so far", colour, mark: "line" },
        { label: "Long-run rate", colour: INK, mark: "line" },
        { label: "Even", colour: RECORD, mark: "dashes" },
      ],
      table: () => ({
        columns: ["Trials", `Share won by ${pairing.attacker.faction}`],
        rows: pairing.running,
      }),
      note: `Each trial draws both powers, and then the result. The band is 95% sampling error. The ratio of power is ${formatFixed(pairing.power_ratio, 3)} and of skill ${formatFixed(pairing.skill_ratio, 3)}; over the draws, the chance runs from ${pairing.interval.map(formatChance).join(" to ")}.`,
      source: result,
    };
  }
}
