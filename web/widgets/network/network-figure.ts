import { css, html, type TemplateResult } from "lit";
import type { StudyRequest } from "../../../wasm/src/analyses.js";
import type { WarEdit, WarGraph } from "../../../wasm/src/kinds/war.js";
import { busiestFirst, War, type WarNode } from "../../charts/network/war.js";
import { isLocked } from "../controls/board.js";
import type { FigureContent } from "../figure/content.js";
import { FigureWidget } from "../figure/figure-widget.js";
import { ask } from "./question.js";
import "./search.js";
import { select } from "./selection.js";

const wars = new WeakMap<WarGraph, War>();

const networkStyles = css`
  .diagram {
    display: block;
    font-variant-numeric: tabular-nums;
    user-select: none;
  }
  select {
    width: 100%;
    text-overflow: ellipsis;
  }
`;

/** What the figures of a war's network have in common. */
export abstract class NetworkFigure extends FigureWidget<"network"> {
  static override styles = [...FigureWidget.styles, networkStyles];

  protected override readonly studyName = "war-as-network";
  /** The last that {@link loadWar} gave, for the controls. */
  protected war?: War;
  #searchLabel = "";

  /** The reader's data under the default model, so that a change to the networks reruns nothing. */
  protected get plainRequest(): StudyRequest<"network"> {
    const without = { model: undefined, test: undefined, networks: undefined };
    return this.session.requestWith(without, "default");
  }

  protected loadWar(): War | undefined {
    const { result } = this.watcher.want("graph", this.plainRequest);
    if (!result) return undefined;
    this.war = wars.get(result) ?? new War(result);
    wars.set(result, this.war);
    return this.war;
  }

  /** A figure with nothing to draw. */
  protected only(reading: string): FigureContent {
    const table = () => ({ columns: ["Result"], rows: [[reading]] });
    return { reading, panels: [], legend: [], note: "", table };
  }

  protected readonly select = (node: WarNode): void => {
    // A drawing chooses what the search box does, so it is locked with that.
    if (!isLocked(this, this.#searchLabel)) select(this.session, node);
  };

  protected searchBox(label: string, chosen?: WarNode): TemplateResult {
    this.#searchLabel = label;
    return html`<cliolab-network-search
      label=${label}
      .value=${chosen?.name ?? ""}
      .candidates=${() => busiestFirst(this.war?.nodes ?? [])}
      .choose=${(node: WarNode) => {
        select(this.session, node);
      }}
    ></cliolab-network-search>`;
  }

  /** Puts a question to the what-if figure. Fires "cliolab-ask", so that a page can bring that into view. */
  protected askButton(label: string, edit: WarEdit): TemplateResult | undefined {
    if (this.session.place === "embed") return undefined;
    const press = (): void => {
      ask(this.session, edit);
      this.dispatchEvent(new Event("cliolab-ask", { bubbles: true, composed: true }));
    };
    return html`<button @click=${press}>${label}</button>`;
  }
}
