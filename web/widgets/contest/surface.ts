import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import type { Surface } from "../../../wasm/src/kinds/contest.js";
import { describeSide, describeSides, formatChance } from "../../../wasm/src/wording/contest.js";
import { surfacePanel } from "../../charts/contest/surface.js";
import { INK, RECORD } from "../../charts/palette.js";
import { extent } from "../../charts/panel.js";
import type { FigureContent } from "../figure/content.js";
import { ContestFigure } from "./contest-figure.js";
import { presetSwitch, ruleSliders } from "./controls.js";

function surfaceRows(name: string, { resources, commanders, chances }: Surface) {
  return commanders.flatMap((up, i) =>
    resources.map((across, j) => [name, across, up, chances[i * resources.length + j] ?? null]),
  );
}

const PAPER_NOTE =
  "The three named scenarios are those of the paper’s Table 7. In the published formula the weight of resources cancels.";

@customElement("cliolab-contest-surface")
export class ContestSurface extends ContestFigure {
  protected readonly heading = "Resources against commanders";
  protected readonly layout = { panels: 2, leastWidth: 300, height: 330 };

  protected override controls(): TemplateResult {
    return html`<div class="fields">
      ${presetSwitch(this.session)} ${ruleSliders(this.session)}
    </div>`;
  }

  protected content(): FigureContent | undefined {
    const result = this.run();
    if (!result) return undefined;
    const { pairing, surfaces, scenarios } = result;
    const { attacker, defender } = pairing;
    const colours: [string, string] = [
      this.factionColour(attacker.faction),
      attacker.faction === defender.faction ? RECORD : this.factionColour(defender.faction),
    ];
    const span = ({ chances }: Surface): string => extent(chances).map(formatChance).join(" to ");
    return {
      reading: `For ${describeSides(pairing)}, the choice of weights moves the chance from ${span(surfaces.weights)}. Other powers and skills move it from ${span(surfaces.ratios)}.`,
      panels: [
        surfacePanel({
          title: "If each counted for more or less",
          surface: surfaces.weights,
          axes: ["Weight of resources", "Weight of commanders"],
          colours,
          points: Object.entries(scenarios).map(([name, scenario]) => ({
            resources: scenario.resource_weight,
            commanders: scenario.commander_weight,
            label: `${name} ${formatChance(scenario.chance)}`,
          })),
        }),
        surfacePanel({
          title: "If the attacker had more or less",
          surface: surfaces.ratios,
          axes: ["Power, against the defender’s", "Skill, against the defender’s"],
          logarithmic: true,
          colours,
          points: [
            {
              resources: pairing.power_ratio,
              commanders: pairing.skill_ratio,
              label: `As scored ${formatChance(pairing.chance)}`,
            },
          ],
        }),
      ],
      legend: [
        { label: `Favours ${describeSide(attacker)}`, colour: colours[0] },
        { label: `Favours ${describeSide(defender)}`, colour: colours[1] },
        { label: "Even", colour: INK, mark: "dashes" },
      ],
      table: () => ({
        columns: ["Surface", "Resources", "Commanders", "Attacker’s chance"],
        rows: [
          ...surfaceRows("Weights", surfaces.weights),
          ...surfaceRows("Ratios", surfaces.ratios),
        ],
      }),
      note: `Each shade is 2.5 points of the attacker’s chance, at the tables’ central values. ${this.session.place === "workbench" ? "" : PAPER_NOTE}`,
      source: result,
    };
  }
}
