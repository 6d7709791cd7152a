import { css, html, LitElement, nothing, type TemplateResult } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { LabError } from "../../../wasm/src/errors.js";
import { formatYear } from "../../charts/network/dates.js";
import type { WarNode } from "../../charts/network/war.js";
import { markControl } from "../controls/board.js";
import { widgetStyles } from "../styles.js";
import { counted } from "./wording.js";

const MOST_OFFERED = 8;

/** So that "donitz" finds Dönitz. */
function fold(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

function detail(node: WarNode): string {
  return node.kind === "battle"
    ? `battle, ${formatYear(node.start)}`
    : `${node.kind}, ${counted(node.battles.length, "battle")}`;
}

/** Those that hold every typed word, in the order given, but with an exact name first. */
export function matching<Named extends { name: string }>(all: Named[], typed: string): Named[] {
  const whole = fold(typed).trim();
  const words = whole.split(/\s+/);
  const found = all.filter(({ name }) => words.every((word) => fold(name).includes(word)));
  const isExact = ({ name }: Named): number => Number(fold(name) === whole);
  return found.sort((a, b) => isExact(b) - isExact(a)).slice(0, MOST_OFFERED);
}

/** Chooses one of a war's many nodes by a few letters of its name. */
@customElement("cliolab-network-search")
export class Search extends LitElement {
  static override styles = [
    widgetStyles,
    css`
      :host {
        position: relative;
      }
      input {
        width: 100%;
        text-overflow: ellipsis;
      }
      .offers {
        position: absolute;
        z-index: 2;
        inset-inline: 0;
        margin-top: 0.25rem;
        padding: 0.25rem;
        border: 1px solid var(--edge);
        border-radius: 8px;
        background: var(--surface);
        box-shadow: 0 4px 18px rgb(0 0 0 / 0.15);
      }
      [role="option"],
      [role="status"]:not(:empty) {
        padding: 0.3rem 0.45rem;
        border-radius: 5px;
        line-height: 1.25;
        overflow-wrap: anywhere;
      }
      [role="option"] {
        cursor: pointer;
      }
      [role="option"] span {
        display: block;
      }
      [role="option"]:hover,
      [aria-selected="true"] {
        background: var(--notice);
      }
    `,
  ];

  @property() label = "";
  /** The name that it shows while nothing is being typed. */
  @property() value = "";
  @property() placeholder = "";
  /** The likeliest first. Only called while the list is open. */
  @property({ attribute: false }) candidates: () => WarNode[] = () => [];
  @property({ attribute: false }) choose: (node: WarNode) => void = () => undefined;
  @state() private offers?: WarNode[];
  @state() private typed?: string;
  @state() private active = 0;
  @query("input") private readonly input!: HTMLInputElement;

  protected override updated(): void {
    const set = (name: string): void => {
      const [node] = matching(this.candidates(), name);
      if (!node) throw LabError.at(this.label, `There is no “${name}” here.`);
      this.choose(node);
    };
    markControl(this, { name: this.label, value: this.value, set });
  }

  protected override render(): TemplateResult {
    const { offers } = this;
    return html`<label class="label" for="text">${this.label}</label>
      <input
        id="text"
        type="text"
        role="combobox"
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        placeholder=${this.placeholder}
        aria-autocomplete="list"
        aria-controls="list"
        aria-expanded=${Boolean(offers?.length)}
        aria-activedescendant=${offers?.length ? `offer-${String(this.active)}` : nothing}
        .value=${live(this.typed ?? this.value)}
        @click=${this.#open}
        @input=${this.#type}
        @keydown=${this.#steer}
        @blur=${this.#close}
      />
      <div class="offers" ?hidden=${!offers} @mousedown=${this.#keepFocus}>
        <div id="list" role="listbox" aria-label=${this.label} ?hidden=${!offers?.length}>
          ${offers?.map((node, index) => this.#offer(node, index))}
        </div>
        <p class="hint" role="status">${offers?.length === 0 ? "No such name here." : ""}</p>
      </div>`;
  }

  #offer(node: WarNode, index: number): TemplateResult {
    return html`<div
      id="offer-${index}"
      role="option"
      aria-selected=${index === this.active}
      @click=${() => {
        this.#accept(node);
      }}
    >
      ${node.name} <span class="hint">${detail(node)}</span>
    </div>`;
  }

  #accept(node: WarNode): void {
    this.#close();
    this.choose(node);
  }

  #list(): void {
    this.offers = matching(this.candidates(), this.typed ?? "");
    this.active = 0;
  }

  readonly #open = (): void => {
    if (this.offers) return;
    this.input.select();
    this.#list();
  };

  readonly #type = (): void => {
    this.typed = this.input.value;
    this.#list();
  };

  readonly #close = (): void => {
    this.offers = this.typed = undefined;
  };

  readonly #keepFocus = (event: Event): void => {
    event.preventDefault();
  };

  readonly #steer = (event: KeyboardEvent): void => {
    const { offers } = this;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const current = offers?.[this.active];
    if (step && offers?.length) this.active = (this.active + step + offers.length) % offers.length;
    else if (step) this.#open();
    else if (event.key === "Enter" && current) this.#accept(current);
    else if (event.key === "Escape") this.#close();
    else return;
    event.preventDefault();
  };
}
