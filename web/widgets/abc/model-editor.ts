import { css, html, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import { LabError } from "../../../wasm/src/errors.js";
import type { AbcModel, AbcStudy } from "../../../wasm/src/kinds/abc.js";
import { valueOf } from "../../../wasm/src/kinds/study.js";
import { modelColours } from "../../charts/abc/colours.js";
import { sharedLab } from "../../state/engine.js";
import { inputStyles } from "../controls/inputs.js";
import { asNumber } from "../controls/text-field.js";
import { StudyWidget } from "../study-widget.js";
import { widgetStyles } from "../styles.js";
import { fileSources, sheetsOf, sourceStyles } from "../tables/sources.js";
import { linesField, linesStyles } from "./lines-field.js";

const PARTS = [
  ["priors", "Priors"],
  ["start", "Start"],
  ["step", "Each step"],
] as const;

function textBox(
  label: string,
  value: string | number,
  change: (text: string) => void,
): TemplateResult {
  const onChange = ({ target }: Event): void => {
    change((target as HTMLInputElement).value.trim());
  };
  return html`<label>
    <span class="label">${label}</span>
    <input type="text" spellcheck="false" .value=${String(value)} @change=${onChange} />
  </label>`;
}

/**
 * Models, summaries and the observed table. They refer to one another by name, so changes gather in
 * a draft and are applied together.
 */
@customElement("cliolab-abc-models")
export class ModelEditor extends StudyWidget<"abc"> {
  static override styles = [
    widgetStyles,
    inputStyles,
    linesStyles,
    sourceStyles,
    css`
      .part {
        padding-top: 0.9rem;
        border-top: 1px solid var(--rule);
      }
      input[type="text"] {
        width: 100%;
      }
      .pending {
        position: sticky;
        bottom: 0;
      }
      .apply {
        align-items: center;
        padding-block: 0.6rem;
        background: var(--surface);
      }
    `,
  ];

  protected override readonly studyName = "pottery-styles";
  @state() private draft: Partial<AbcStudy> = {};
  @state() private fault?: LabError;
  @state() private tableNote = "";
  #generation?: number;

  get #study(): AbcStudy {
    return { ...this.session.document, ...this.draft };
  }

  protected override willUpdate(): void {
    if (this.#generation !== this.session.generation) this.#discard();
    this.#generation = this.session.generation;
  }

  protected override render(): TemplateResult {
    const {
      models,
      observe,
      summaries,
      distance = "",
      warm_up = 0,
      steps_per_row = 1,
    } = this.#study;
    const isClean = Object.keys(this.draft).length === 0;
    return html`<div class="stack">
      <p class="hint">
        Each line is <code>name = formula</code>, and can use the names above it, the step
        <code>t</code> and the table’s other columns. Names set at the start last from step to step.
        Draws are uniform, loguniform, normal, lognormal, exponential, gamma, beta and bernoulli,
        and outside the priors binomial and poisson.
      </p>
      ${repeat(
        Object.entries(models),
        ([name]) => name,
        ([name, model]) => this.#model(name, model),
      )}
      <div><button @click=${this.#addModel}>Add a model</button></div>
      <div class="part stack">
        ${linesField({
          label: "Summaries",
          place: "summaries",
          lines: summaries,
          fault: this.fault,
          change: (lines) => {
            this.#change({ summaries: lines });
          },
        })}
        <p class="hint">
          Each is mean, sum, sd, lowest, highest, first, last or slope, around a formula over one
          row. <code>x_before</code> is <code>x</code> in the row before.
        </p>
        <div class="fields">
          ${textBox("Observed columns", observe.join(", "), (text) => {
            this.#change({ observe: text.split(/[,;\s]+/).filter(Boolean) });
          })}
          ${textBox("Distance (optional)", valueOf(distance), (text) => {
            this.#change({ distance: text || undefined });
          })}
          ${textBox("Steps of warm-up", valueOf(warm_up), (text) => {
            this.#change({ warm_up: asNumber(text) });
          })}
          ${textBox("Steps for each row", valueOf(steps_per_row), (text) => {
            this.#change({ steps_per_row: asNumber(text) });
          })}
        </div>
        <div>
          <p class="label">A table of your own, to apply together with these models</p>
          ${fileSources(this.#openTable)}
        </div>
        <p class="hint" role="status">${this.tableNote}</p>
      </div>
      <div class="row apply ${isClean ? "" : "pending"}">
        <button ?disabled=${isClean} @click=${this.#apply}>Apply and run</button>
        <button ?disabled=${isClean} @click=${this.#discard}>Discard changes</button>
        <p class="hint fault" role="alert">${this.fault?.message}</p>
      </div>
    </div>`;
  }

  #model(name: string, model: AbcModel): TemplateResult {
    const change = (changes: Partial<AbcModel>): void => {
      this.#change({ models: { ...this.#study.models, [name]: { ...model, ...changes } } });
    };
    const remove = (): void => {
      const others = Object.entries(this.#study.models).filter(([other]) => other !== name);
      this.#change({ models: Object.fromEntries(others) });
    };
    const title = model.title ?? name;
    const enabled = valueOf(model.enabled ?? true);
    const [priors, start, step] = PARTS.map(([key, label]) =>
      linesField({
        label,
        place: `models.${name}.${key}`,
        lines: model[key],
        fault: this.fault,
        change: (lines) => {
          // The note described the model as it was.
          change({ [key]: lines, note: undefined });
        },
      }),
    );
    return html`<div class="part stack" role="group" aria-label=${title}>
      <div class="row checkboxes" .style=${"align-items: center"}>
        <label>
          <input
            type="checkbox"
            .checked=${live(enabled)}
            @change=${() => {
              change({ enabled: !enabled });
            }}
          />
          <span class="swatch" .style=${`background: ${modelColours(this.#study)(name)}`}></span>
          <strong>${title}</strong>
        </label>
        <span class="hint">${model.note}</span>
        <button class="quiet" @click=${remove}>Remove this model</button>
      </div>
      <div class="fields" .style=${"--field-width: 20rem"}>
        <div class="stack" .style=${"align-content: start"}>
          ${priors}${start}
          <div class="fields" .style=${"--field-width: 7rem"}>
            ${textBox("Name", title, (text) => {
              change({ title: text || name });
            })}
            ${textBox("Prior weight", valueOf(model.weight ?? 1), (text) => {
              change({ weight: asNumber(text) });
            })}
          </div>
        </div>
        ${step}
      </div>
    </div>`;
  }

  #change(changes: Partial<AbcStudy>): void {
    this.draft = { ...this.draft, ...changes };
  }

  /** It begins as a copy of the last, so that it runs. */
  readonly #addModel = (): void => {
    const { models } = this.#study;
    let number = 1;
    while (Object.hasOwn(models, `model${String(number)}`)) number++;
    const { priors, start, step = [] } = Object.values(models).at(-1) ?? {};
    const model = { title: `My model ${String(number)}`, priors, start, step };
    this.#change({ models: { ...models, [`model${String(number)}`]: model } });
  };

  readonly #discard = (): void => {
    this.draft = {};
    this.fault = undefined;
    this.tableNote = "";
  };

  readonly #apply = async (): Promise<void> => {
    const { draft } = this;
    try {
      await this.session.rewrite((study) => Object.assign(study, draft));
      if (this.draft === draft) this.#discard();
    } catch (error) {
      this.fault = LabError.from(error);
    }
  };

  readonly #openTable = async ([file]: File[]): Promise<void> => {
    if (!file) return;
    try {
      const options = { sheets: await sheetsOf(file) };
      const { data, notes } = await sharedLab().analyse("import", { kind: "abc", options });
      this.#change({ data });
      const columns = Object.keys(data.columns ?? {}).join(", ");
      this.tableNote = [`${file.name} has the columns ${columns}. Apply to use it.`, ...notes].join(
        " ",
      );
      this.fault = undefined;
    } catch (error) {
      this.fault = LabError.from(error);
    }
  };
}
