import { css, html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { formatList } from "../../../wasm/src/format.js";
import type { CausalStudy, VariableDescription } from "../../../wasm/src/kinds/causal.js";
import { type Diagram, PLAIN_BOX } from "../../charts/causal/graph.js";
import { type RowMark, rowsHeight, rowsPanel } from "../../charts/rows.js";
import { difference } from "../../state/settings.js";
import type { FigureContent } from "../figure/content.js";
import { CausalFigure } from "./causal-figure.js";
import { plainDiagram } from "./diagrams.js";
import { arrange, graphView } from "./graph-view.js";
import { answered, LEVELS } from "./levels.js";
import type { Question } from "./question.js";
import { isRefusal, Target } from "./wording.js";

const LEAST_WIDTH = 270;
const GAP = 16;
/** The graphs are laid out larger than they are shown. */
const SCALE = 0.82;
const DIFFERS = "var(--purple)";

/** Marks the equations and arrows that the first model does not have. */
function compared(variables: VariableDescription[], first: VariableDescription[]): Diagram {
  const { boxes, wires } = plainDiagram(variables);
  const [own, other] = [variables, first].map(
    (all) => new Map(all.map((variable) => [variable.name, variable])),
  );
  const differs = (name: string): boolean =>
    String(own?.get(name)?.equations) !== String(other?.get(name)?.equations);
  return {
    boxes: boxes.map((box) => (differs(box.name) ? { ...box, colour: DIFFERS } : box)),
    wires: wires.map((wire) =>
      other?.get(wire.to)?.parents.includes(wire.from)
        ? wire
        : { ...wire, colour: DIFFERS, weight: 0.5 },
    ),
  };
}

function gallery(graphs: { title: string; diagram: Diagram }[], width: number): TemplateResult {
  const columns = Math.max(
    1,
    Math.min(graphs.length, Math.floor((width + GAP) / (LEAST_WIDTH + GAP))),
  );
  const room = Math.floor((width - GAP * (columns - 1)) / columns);
  return html`<div
    class="gallery"
    .style=${`grid-template-columns: repeat(${String(columns)}, minmax(0, 1fr))`}
  >
    ${graphs.map(
      ({ title, diagram }) =>
        html`<div>
          <p class="entry"><span>${title}</span></p>
          ${graphView(diagram, arrange(diagram, room / SCALE, PLAIN_BOX), room, { label: `The graph of “${title}”` })}
        </div>`,
    )}
  </div>`;
}

@customElement("cliolab-causal-rivals")
export class RivalsFigure extends CausalFigure {
  static override styles = [
    ...CausalFigure.styles,
    css`
      .gallery {
        display: grid;
        gap: ${GAP}px;
        margin-block: 1rem 0.75rem;
      }
      .gallery .entry {
        display: block;
        font-size: var(--small);
        font-weight: 600;
        text-align: center;
      }
    `,
  ];

  protected readonly heading = "Rival graphs, side by side";
  protected readonly layout = { panels: 1, leastWidth: 300, height: rowsHeight(3, 44) };

  protected answer({ description, request }: Question): FigureContent | undefined {
    const { result } = this.watcher.want("rivals", {
      study: this.#withOriginal(description.document),
      changes: { query: { set: request.changes?.query?.set } },
    });
    if (!result) return undefined;
    const target = new Target(result);
    const all = result.rivals.map((rival, index) => ({
      ...rival,
      title: `${String(index + 1)}. ${index === 0 ? "This model" : rival.title}`,
    }));
    const rivals = all.flatMap((rival) => ("refused" in rival ? [] : rival));
    const refusals = all.flatMap((rival) =>
      "refused" in rival ? `“${rival.title}” has no answer. ${rival.refused}` : [],
    );
    const marks = rivals.flatMap((rival) =>
      LEVELS.flatMap(({ key, label, colour }, index): RowMark[] => {
        const answer = answered(rival[key]);
        if (!answer) return [];
        const interval = target.isChance ? null : answer.interval;
        return [
          {
            row: rival.title,
            value: answer.mean,
            interval,
            colour,
            offset: 9 * (index - 1),
            tooltip: `${label}: ${target.value(answer.mean)}`,
          },
        ];
      }),
    );
    const answers = rivals.map(({ counterfactual }) =>
      isRefusal(counterfactual) ? "none" : target.value(counterfactual.mean),
    );
    const notes = Object.values(description.document.rivals ?? {}).flatMap(({ title, note }) =>
      note ? `“${title ?? ""}”. ${note}` : [],
    );
    return {
      reading: [
        all.length > 1
          ? `The counterfactual for ${target.name} is, in turn, ${formatList(answers)}.`
          : "This model has no rivals yet.",
        ...refusals,
      ].join(" "),
      diagram: (width) =>
        gallery(
          rivals.map(({ title, variables }) => ({
            title,
            diagram: compared(variables, result.variables),
          })),
          width,
        ),
      panels: [
        rowsPanel({
          axis: target.axis,
          rows: rivals.map(({ title }) => title),
          marks,
          asides: answers,
          ...(target.isChance && { domain: [0, 1], format: target.value }),
        }),
      ],
      height: rowsHeight(rivals.length, 44),
      legend: [
        ...LEVELS.map((level) => ({ ...level, mark: "dot" as const })),
        { label: "Differs from the first", colour: DIFFERS, mark: "line" },
      ],
      table: () => ({
        columns: ["Model", ...LEVELS.map(({ label }) => label)],
        rows: rivals.map((rival) => [
          rival.title,
          ...LEVELS.map(({ key }) => answered(rival[key])?.mean ?? null),
        ]),
      }),
      note: [target.isChance ? "" : "Lines hold 95% of the draws.", ...notes].join(" "),
    };
  }

  /** Once the reader has edited the model, the one that they began with is a rival too. */
  #withOriginal(study: CausalStudy): CausalStudy {
    const model = ({ variables, coefficients }: CausalStudy): object => ({
      variables,
      coefficients,
    });
    const changes = difference(model(study), model(this.session.study));
    if (Object.keys(changes).length === 0 || study.title !== this.session.study.title) return study;
    const added = Object.keys(study.variables).filter(
      (name) => !Object.hasOwn(this.session.study.variables, name),
    );
    const unknown = Object.fromEntries(added.map((name) => [name, null]));
    const cases = Object.fromEntries(
      Object.keys(study.cases ?? {}).map((label) => [label, unknown]),
    );
    const original = { title: "Before your edits", changes: { ...changes, cases } };
    return { ...study, rivals: { original, ...study.rivals } };
  }
}
