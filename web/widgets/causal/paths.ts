import { css, html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { formatCount, formatList } from "../../../wasm/src/format.js";
import type { CausalDescription } from "../../../wasm/src/kinds/causal.js";
import type { DagPath, DagResult } from "../../../wasm/src/kinds/dag.js";
import { COUNTERFACTUAL, DOING } from "../../charts/causal/colours.js";
import { type Diagram, PLAIN_BOX } from "../../charts/causal/graph.js";
import { isLocked } from "../controls/board.js";
import { checkboxes } from "../controls/inputs.js";
import type { FigureContent } from "../figure/content.js";
import { CausalFigure } from "./causal-figure.js";
import { plainDiagram } from "./diagrams.js";
import { arrange, graphView } from "./graph-view.js";
import type { Question } from "./question.js";
import { mention, titleOf } from "./wording.js";

const MOST_LISTED = 200;
const BIASING = "var(--purple)";
const ADJUSTED = "var(--record)";
const ARROWS = { "->": " → ", "<-": " ← ", "<->": " ↔ " };

function highlighted({ variables }: CausalDescription, graph: DagResult): Diagram {
  const { boxes, wires } = plainDiagram(variables);
  const along = (causal: boolean): Set<string> =>
    new Set(
      graph.open_paths
        .filter((path) => path.causal === causal)
        .flatMap(({ nodes }) =>
          nodes.slice(1).map((node, index) => String([node, nodes[index]].sort())),
        ),
    );
  const [carrying, biasing] = [along(true), along(false)];
  return {
    boxes: boxes.map((box) => {
      if (graph.exposure.includes(box.name)) return { ...box, colour: COUNTERFACTUAL, solid: true };
      if (graph.adjusted.includes(box.name)) return { ...box, colour: ADJUSTED, solid: true };
      return graph.outcome.includes(box.name) ? { ...box, colour: DOING } : box;
    }),
    wires: wires.map((wire) => {
      const key = String([wire.from, wire.to].sort());
      const colour = carrying.has(key) ? DOING : biasing.has(key) ? BIASING : undefined;
      return { ...wire, colour, weight: colour ? 0.4 : 0 };
    }),
  };
}

function listing(
  title: string,
  items: (string | TemplateResult)[],
  complete: boolean,
  none: string,
): TemplateResult {
  return html`<div>
    <p class="label">${title} (${complete ? "" : "the first "}${formatCount(items.length)})</p>
    <ul tabindex="0" aria-label=${title}>
      ${(items.length > 0 ? items : [none]).map((item) => html`<li>${item}</li>`)}
    </ul>
  </div>`;
}

@customElement("cliolab-causal-paths")
export class PathsFigure extends CausalFigure {
  static override styles = [
    ...CausalFigure.styles,
    css`
      .lists {
        --field-width: 15rem;
        margin-top: 0.75rem;
      }
      ul {
        max-height: 10rem;
        margin: 0;
        padding: 0;
        overflow-y: auto;
        border-top: 1px solid var(--rule);
        font-size: var(--small);
        list-style: none;
      }
      li {
        padding: 0.25rem 0;
        border-bottom: 1px solid var(--rule);
        overflow-wrap: anywhere;
      }
      li .quiet {
        text-align: left;
      }
    `,
  ];

  protected readonly heading = "What the graph alone implies";
  protected readonly layout = { panels: 0, leastWidth: 0, height: 0 };
  protected override readonly needsSetting = false;

  protected override controls(): TemplateResult {
    const adjusted = this.#adjusted();
    const options = this.#adjustable().map(({ name, title }) => ({
      value: name,
      label: title,
      checked: adjusted.includes(name),
    }));
    return checkboxes("Adjust for", options, (name, on) => {
      this.#adjust(on ? [...adjusted, name] : adjusted.filter((other) => other !== name));
    });
  }

  protected answer({ description }: Question): FigureContent | undefined {
    const options = {
      text: description.graph,
      adjusted: this.#adjusted(description),
      limit: MOST_LISTED,
    };
    const { result: graph } = this.watcher.want("dag", { options });
    if (!graph) return undefined;
    const title = (name: string): string => titleOf(description, name);
    const titles = (names: string[]): string =>
      formatList(description.variables.filter(({ name }) => names.includes(name)).map(mention));
    const route = ({ nodes, arrows }: DagPath): string =>
      nodes
        .map((node, index) => title(node) + (arrows[index] ? ARROWS[arrows[index]] : ""))
        .join("");
    const sets = graph.adjustment_sets ?? [];
    const independencies = graph.independencies.map(
      ({ first, second, given }) =>
        `${title(first)} ⊥ ${title(second)}${given.length > 0 ? `, given ${titles(given)}` : ""}`,
    );
    const paths = graph.open_paths.map(
      (path) =>
        html`<span .style=${`color: ${path.causal ? DOING : BIASING}`}
            >${path.causal ? "Causal" : "Biasing"}:</span
          >
          ${route(path)}`,
    );
    const choices = sets.map(
      (set) =>
        html`<button
          class="quiet"
          ?disabled=${isLocked(this, "Adjust for")}
          @click=${() => {
            this.#adjust(set);
          }}
        >
          ${set.map(title).join(", ") || "Nothing"}
        </button>`,
    );
    const diagram = highlighted(description, graph);
    return {
      reading: this.#reading(graph, titles),
      diagram: (width) =>
        html`${graphView(diagram, arrange(diagram, width, PLAIN_BOX), width, { label: "The graph, with its open paths" })}
          <div class="fields lists">
            ${listing("Open paths", paths, graph.complete.open_paths, "None.")}
            ${listing("Minimal adjustment sets", choices, graph.complete.adjustment_sets, "None.")}
            ${listing("Implied independencies", independencies, graph.complete.independencies, "None.")}
          </div>`,
      panels: [],
      legend: [
        { label: "Set", colour: COUNTERFACTUAL },
        { label: "Adjusted for", colour: ADJUSTED },
        { label: "Causal path", colour: DOING, mark: "line" },
        { label: "Biasing path", colour: BIASING, mark: "line" },
      ],
      table: () => ({
        columns: ["Kind", "Finding"],
        rows: [
          ...graph.open_paths.map((path) => [
            path.causal ? "Causal path" : "Biasing path",
            route(path),
          ]),
          ...sets.map((set) => ["Adjustment set", set.map(title).join(", ") || "Nothing"]),
          ...independencies.map((text) => ["Independence", text]),
        ],
      }),
      note: "Choose an adjustment set to apply it. A dashed box cannot be observed. ⊥ reads “is independent of”: data that break one of these count against the graph.",
    };
  }

  #reading(graph: DagResult, titles: (names: string[]) => string): string {
    const [smallest] = graph.adjustment_sets ?? [];
    if (!graph.adjustment_sets)
      return "Set a variable other than the outcome to see the paths between the two.";
    const effect = `the effect of ${titles(graph.exposure)} on ${titles(graph.outcome)}`;
    const adjusting =
      graph.adjusted.length > 0 ? `Adjusted for ${titles(graph.adjusted)}` : "Without adjustment";
    if (graph.adjusted_is_valid)
      return `${adjusting}, a comparison of cases gives ${effect} without bias, if the graph is right.`;
    const remedy = !smallest
      ? "No set of observed variables mends it."
      : smallest.length > 0
        ? `Adjusting for ${titles(smallest)} alone mends it.`
        : "No adjustment is needed.";
    return `${adjusting}, a comparison of cases misjudges ${effect}. ${remedy}`;
  }

  #adjustable(description = this.session.description): CausalDescription["variables"] {
    const { variables = [], query } = description ?? {};
    return variables.filter(
      ({ name, latent }) =>
        !latent && name !== query?.target && !Object.hasOwn(query?.set ?? {}, name),
    );
  }

  #adjusted(description = this.session.description): string[] {
    const chosen = String(this.session.settings.view.adjusted ?? "").split(" ");
    return this.#adjustable(description)
      .map(({ name }) => name)
      .filter((name) => chosen.includes(name));
  }

  #adjust(names: string[]): void {
    this.session.show({ adjusted: names.join(" ") || undefined });
  }
}
