import { css, html, type TemplateResult } from "lit";
import { valueOf } from "../../../wasm/src/kinds/study.js";
import type {
  NetworkName,
  ScoredModel,
  TestResult,
  WarEvaluation,
  WarTest,
} from "../../../wasm/src/kinds/war.js";
import type { Session } from "../../state/session.js";
import { control } from "../controls/board.js";
import { checkboxes } from "../controls/inputs.js";
import { NetworkFigure } from "./network-figure.js";

export const NETWORKS: NetworkName[] = ["hgt", "sage", "mlp"];
export const TOO_SHORT = "This war has too few battles for this test.";

/** Slow work, which begins only when the reader asks. */
type Work = "curves" | "scores";

/** With the data that each was asked for. This is not in the link, so that opening one starts nothing. */
const asked = new WeakMap<Session<"network">, Partial<Record<Work, string>>>();

export interface Trial {
  source: WarEvaluation;
  /** Nothing if the war is too short for the test. */
  result: TestResult | null;
  /** The networks that have been scored so far. */
  networks: ScoredModel[];
}

/** A figure that trains or scores the source's networks. */
export abstract class TrialFigure extends NetworkFigure {
  static override styles = [
    ...NetworkFigure.styles,
    css`
      .row > button {
        min-width: 9rem;
        margin-left: auto;
      }
      button.start {
        border-color: var(--accent);
        background: var(--accent);
        color: var(--surface);
      }
    `,
  ];

  protected get test(): WarTest {
    return valueOf(this.session.document.test ?? "rolling");
  }

  protected get isLeaky(): boolean {
    return this.session.description?.leaky ?? false;
  }

  /** The study as it bears on the networks. */
  protected get networksRequest(): ReturnType<Session<"network">["requestWith"]> {
    return this.session.requestWith({ model: undefined, test: undefined });
  }

  protected isAsked(work: Work): boolean {
    const hash = this.session.description?.data.hash;
    return hash !== undefined && asked.get(this.session)?.[work] === hash;
  }

  /** Starts the work, stops it with what it has so far, or takes it up again. */
  protected workButton(work: Work, label: string): TemplateResult {
    const { session } = this;
    const { tasks } = this.watcher;
    const isIn = (state: string): boolean =>
      this.isAsked(work) && tasks.some((task) => task.state === state);
    const isRunning = isIn("running");
    const isDone = this.isAsked(work) && !isRunning && !isIn("stopped");
    const press = (): void => {
      for (const task of tasks) task[isRunning ? "stop" : "start"]();
      asked.set(session, {
        ...asked.get(session),
        [work]: isDone ? undefined : session.description?.data.hash,
      });
      session.show({});
    };
    return html`<button
      ${control(label)}
      class=${isRunning || isDone ? "" : "start"}
      @click=${press}
    >
      ${isRunning ? "Cancel" : isDone ? "Clear the networks" : label}
    </button>`;
  }

  protected leakSwitch(): TemplateResult {
    const option = { value: true, label: "The source’s features (leaky)", checked: this.isLeaky };
    return checkboxes("Give the networks", [option], (_, isOn) =>
      this.session.edit({ networks: { features: isOn ? "source" : "as_of" } }),
    );
  }

  /** Our model and the baselines at once, and each network as it finishes. */
  protected trial(): Trial | undefined {
    const { test } = this;
    const options = { models: ["default" as const], tests: [test] };
    const source = this.watcher.want("run", { ...this.plainRequest, options }).result;
    const networks = (this.isAsked("scores") ? NETWORKS.toReversed() : []).flatMap((network) => {
      const request = { ...this.networksRequest, options: { ...options, models: [network] } };
      const scored = this.watcher.want("run", request).result?.tests[test]?.models ?? [];
      return scored.filter(({ name }) => name === network);
    });
    return source && { source, result: source.tests[test], networks: networks.reverse() };
  }
}
