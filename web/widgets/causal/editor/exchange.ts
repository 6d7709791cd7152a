import { css, html, type TemplateResult } from "lit";
import { customElement, query } from "lit/decorators.js";
import type { CausalStudy, CausalVariable } from "../../../../wasm/src/kinds/causal.js";
import type { DagResult } from "../../../../wasm/src/kinds/dag.js";
import { sharedLab } from "../../../state/engine.js";
import { EditorWidget } from "../../controls/editor-widget.js";
import { panelStyles } from "../../controls/panel-styles.js";
import { askedStudy } from "../question.js";
import { fileSources, sheetsOf, sourceStyles } from "../../tables/sources.js";
import { replaceModel } from "./edits.js";
import { NAME, tokens } from "./formula-text.js";

/** A graph has no equations, so each arrow gets the same coefficient. */
function modelOf(
  { nodes, edges, exposure, outcome }: DagResult,
  reserved: string[],
): Pick<CausalStudy, "variables" | "query"> {
  const taken = new Set([...reserved, "and", "or", "not", "e", "pi", "__proto__"]);
  const claim = (title: string): string => {
    const words = tokens(title).filter((token) => NAME.test(token) || /^\d+$/.test(token));
    const stem = words
      .join("_")
      .replace(/\./g, "_")
      .replace(/^(?=\d|$)/, "v");
    let name = stem;
    for (let count = 2; taken.has(name); count++) name = `${stem}_${String(count)}`;
    taken.add(name);
    return name;
  };
  const names = new Map(nodes.map(({ name }) => [name, claim(name)]));
  const hidden = edges
    .filter(({ bidirected }) => bidirected)
    .map((edge) => ({ ...edge, name: claim("U") }));
  const variables = nodes.map(({ name: title, latent }): [string, CausalVariable] => {
    const parents = [
      ...edges
        .filter(({ to, bidirected }) => to === title && !bidirected)
        .map(({ from }) => names.get(from)),
      ...hidden.filter(({ from, to }) => from === title || to === title).map(({ name }) => name),
    ];
    const formula = parents.map((parent = "") => `0.5 * ${parent}`).join(" + ") || 0;
    return [names.get(title) ?? title, { title, formula, noise: 1, latent: latent || undefined }];
  });
  const causes = hidden.map(({ name }): [string, CausalVariable] => [
    name,
    { noise: 1, latent: true },
  ]);
  const set = Object.fromEntries(exposure.map((name) => [names.get(name) ?? name, 1]));
  return {
    variables: Object.fromEntries([...variables, ...causes]),
    query: { set, target: names.get(outcome[0] ?? "") },
  };
}

/** Takes a model in from DAGitty or from a table, and gives it out as text. */
@customElement("cliolab-causal-exchange")
export class Exchange extends EditorWidget<"causal"> {
  static override styles = [
    ...EditorWidget.styles,
    panelStyles,
    sourceStyles,
    css`
      textarea {
        width: 100%;
        padding: 0.5rem 0.65rem;
        font: 0.875rem / 1.5 var(--mono);
        resize: vertical;
      }
      .fault:not(:empty) {
        padding-bottom: 0.6rem;
      }
    `,
  ];

  protected override readonly studyName = "germanys-navy";
  @query("textarea") private readonly text!: HTMLTextAreaElement;

  protected form(study: CausalStudy): TemplateResult {
    const graph = this.session.description?.graph ?? "";
    const dot = async (): Promise<string> =>
      (await sharedLab().analyse("dag", { options: { text: graph, limit: 1 } })).dot;
    const saving = (
      label: string,
      extension: string,
      text: () => string | Promise<string>,
    ): TemplateResult =>
      html`<button @click=${() => this.#save(`${study.name ?? "model"}.${extension}`, text)}>
        ${label}
      </button>`;
    return html`<details>
        <summary>DAGitty, DOT and study files</summary>
        <div class="stack">
          <label>
            <span class="label">The graph in DAGitty’s text</span>
            <textarea rows="8" spellcheck="false" autocapitalize="off" .value=${graph}></textarea>
          </label>
          <p class="hint">
            Paste a graph of your own and use it. Each arrow gets an illustrative coefficient of
            0.5, and each ↔ an unobserved cause. Undo brings this model back.
          </p>
          <div class="row">
            <button @click=${() => this.attempt(() => this.#useGraph())}>Use this graph</button>
            ${saving("Save for DAGitty", "dagitty", () => graph)}
            ${saving("Save as DOT", "dot", dot)}
            ${saving("Save the study", "json", () => JSON.stringify(askedStudy(this.session), null, 2))}
          </div>
        </div>
      </details>
      <details ?hidden=${this.session.place === "workbench"}>
        <summary>Fit a model to your own table</summary>
        <p class="label">An .xlsx or CSV file, with a column for each variable</p>
        ${fileSources(this.#open)}
        <p class="hint">
          Each column becomes a variable, and each row a case. Draw the arrows, and their
          coefficients are fitted. The file stays on your machine, and a link does not carry it:
          save the study instead.
        </p>
      </details>`;
  }

  #save(name: string, text: () => string | Promise<string>): Promise<void> {
    return this.attempt(async () => {
      const { save } = await import("../../figure/export.js");
      save(new Blob([await text()], { type: "text/plain" }), name);
    });
  }

  async #useGraph(): Promise<void> {
    const graph = await sharedLab().analyse("dag", {
      options: { text: this.text.value, limit: 1 },
    });
    const model = modelOf(graph, this.session.description?.functions ?? []);
    const caveat = "The graph came without equations, so its coefficients are placeholders.";
    await this.session.rewrite((study) => {
      replaceModel(study, { ...model, basis: "illustrative", caveat });
    });
  }

  readonly #open = (files: File[]): void => {
    void this.attempt(async () => {
      const sheets = (await Promise.all(files.map((file) => sheetsOf(file)))).flat();
      const { data, variables, notes } = await sharedLab().analyse("import", {
        kind: "causal",
        options: { sheets },
      });
      const caveat = ["The graph is assumed, not learnt.", ...notes].join(" ");
      await this.session.rewrite((study) => {
        replaceModel(study, { data, variables, query: {}, basis: "fitted", caveat });
      });
    });
  };
}
