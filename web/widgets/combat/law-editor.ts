import { css, html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import type { Changes } from "../../../wasm/src/analyses.js";
import type { CombatStudy, Law } from "../../../wasm/src/kinds/combat.js";
import { valueOf } from "../../../wasm/src/kinds/study.js";
import { CombatEditor } from "./combat-editor.js";

/** A start that differs from the built-in laws: Red's fire is aimed and Blue's is blind. */
const NEW_LAW = {
  fighting_value: "s / max(B0, R0)",
  red_loses: "b * B * R / R0",
  blue_loses: "r * R",
};

const FORMULAS = [
  ["red_loses", "Red loses"],
  ["blue_loses", "Blue loses"],
  ["fighting_value", "Fighting value b"],
] as const;

/** The first of these names that is free. */
function unused(names: string[], taken: object | undefined): string {
  return names.find((name) => !Object.hasOwn(taken ?? {}, name)) ?? "";
}

@customElement("cliolab-combat-laws")
export class LawEditor extends CombatEditor {
  static override styles = [
    ...CombatEditor.styles,
    css`
      .law {
        padding-top: 0.9rem;
        border-top: 1px solid var(--rule);
      }
      .title {
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        gap: 0.2rem 0.75rem;
        margin-bottom: 0.5rem;
      }
      .title label {
        display: flex;
        align-items: center;
        gap: 0.5rem;
        min-height: 1.5rem;
        font-weight: 600;
        overflow-wrap: anywhere;
      }
      .title .hint {
        flex: 1 1 14rem;
      }
      code {
        color: var(--ink);
        font-family: var(--mono);
        white-space: nowrap;
      }
    `,
  ];

  protected form({ laws }: CombatStudy): TemplateResult {
    const add = (): Promise<void> => {
      const name = unused(
        Array.from({ length: 99 }, (_, index) => `law${String(index + 1)}`),
        laws,
      );
      return this.apply({ laws: { [name]: { title: `My law ${name.slice(3)}`, ...NEW_LAW } } });
    };
    return html`<div class="stack">
      <p class="hint">
        Each formula gives an army’s losses in one step. It can use the strengths <code>R</code> and
        <code>B</code>, their starting values <code>R0</code> and <code>B0</code>, the time
        <code>t</code>, the step size <code>s</code>, the advantage <code>P</code>, and the fighting
        values <code>b</code> and <code>r = P * b</code>, with functions such as <code>ln</code>,
        <code>sqrt</code>, <code>min</code> and <code>if</code>. Press Enter to run it. A law with
        parameters of its own runs more slowly.
      </p>
      ${repeat(
        Object.entries(laws),
        ([name]) => name,
        ([name, law]) => this.#law(name, law),
      )}
      <div><button @click=${add}>Add a law</button></div>
    </div>`;
  }

  #law(name: string, law: Law): TemplateResult {
    const change = (changes: Changes<Law> | null) => ({ laws: { [name]: changes } });
    const title = law.title ?? name;
    const enabled = valueOf(law.enabled ?? true);
    const isOwn = !Object.hasOwn(this.session.study.laws, name);
    const parameters = Object.entries(law.parameters ?? {});
    const lastParameter = parameters.at(-1)?.[0];
    const addParameter = (): Promise<void> =>
      this.apply(
        change({
          parameters: { [unused(Array.from("acdfghjkm"), law.parameters)]: "uniform(0, 1)" },
        }),
      );

    return html`<div class="law" role="group" aria-label=${title}>
      <div class="title">
        <label>
          <input
            type="checkbox"
            .checked=${live(enabled)}
            @change=${() => this.apply(change({ enabled: !enabled }))}
          />
          <span class="swatch" .style=${`background: ${this.colourOf(name)}`}></span>${title}
        </label>
        <span class="hint">${law.note}</span>
        <button class="quiet" @click=${addParameter}>Add a parameter</button>
        ${lastParameter && html`<button class="quiet" @click=${() => this.apply(change({ parameters: { [lastParameter]: null } }))}>Remove “${lastParameter}”</button>`}
        ${isOwn ? html`<button class="quiet" @click=${() => this.apply(change(null))}>Remove this law</button>` : ""}
      </div>
      <div class="fields" .style=${"--field-width: 16rem"}>
        ${FORMULAS.map(([key, label]) =>
          // The note described the law as it was.
          this.field(
            label,
            valueOf(law[key] ?? NEW_LAW[key]),
            (text) => change({ [key]: text, note: null, source: null }),
            { formula: true },
          ),
        )}
        ${parameters.map(([parameter, prior]) =>
          this.field(
            `Prior of ${parameter}`,
            valueOf(prior),
            (text) => change({ parameters: { [parameter]: text } }),
            { formula: true },
          ),
        )}
        ${isOwn ? this.field("Name", title, (text) => change({ title: text.trim() || name })) : ""}
      </div>
    </div>`;
  }
}
