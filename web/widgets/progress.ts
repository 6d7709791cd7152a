import { css, html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { formatFixed } from "../../wasm/src/format.js";
import type { Task } from "../state/task.js";
import { StudyWidget } from "./study-widget.js";
import { widgetStyles } from "./styles.js";

/** The progress of all that the study's figures are waiting for, with a way to stop it. */
@customElement("cliolab-progress")
export class Progress extends StudyWidget {
  static override styles = [
    widgetStyles,
    css`
      .bar {
        display: flex;
        width: max-content;
        max-width: 94vw;
        align-items: center;
        gap: 0.75rem;
        padding: 0.35rem 0.35rem 0.35rem 1rem;
        border: 1px solid var(--edge);
        border-radius: 2rem;
        background: var(--surface);
        box-shadow: 0 4px 18px rgb(0 0 0 / 0.15);
        font-size: var(--small);
        /* Work that is over in a moment needs no announcing. */
        transition: visibility 0s 0.3s;
      }
      .idle {
        visibility: hidden;
        transition-delay: 0s;
      }
      progress {
        width: min(9rem, 25vw);
        accent-color: var(--accent);
      }
      button {
        border-radius: 2rem;
        white-space: nowrap;
      }
      .spoken {
        position: absolute;
        width: 1px;
        height: 1px;
        overflow: hidden;
        clip-path: inset(50%);
      }
    `,
  ];

  /** Tasks that have run since the study was last at rest, so that the bar never moves back. */
  #batch = new Set<Task>();
  #announcement = "";
  #repaintDue = false;

  readonly #onProgress = (): void => {
    // Ten repaints a second look smooth enough, and leave the processors to the workers.
    if (this.#repaintDue) return;
    this.#repaintDue = true;
    setTimeout(() => {
      this.#repaintDue = false;
      this.refresh();
    }, 100);
  };

  override connectedCallback(): void {
    super.connectedCallback();
    this.session.tasks.addEventListener("progress", this.#onProgress);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.session.tasks.removeEventListener("progress", this.#onProgress);
  }

  protected override render(): TemplateResult {
    const tasks = this.session.tasks.watched.filter(
      (task) => this.#batch.has(task) || task.state === "running" || task.state === "stopped",
    );
    const running = tasks.some((task) => task.state === "running");
    const stopped = !running && tasks.some((task) => task.state === "stopped");
    const { isHeld } = this.session.tasks;
    const seconds = Math.max(0, ...tasks.map((task) => task.seconds));
    if (running || stopped)
      this.#announcement = isHeld ? "A long computation is held back." : stopped ? "Stopped." : "";
    else if (seconds > 0.3)
      this.#announcement = `The results are ready, after ${formatFixed(seconds, 1)} seconds.`;
    this.#batch = new Set(running || stopped ? tasks : []);

    const progress =
      tasks.reduce((sum, task) => sum + task.progress, 0) / Math.max(1, tasks.length);
    const toggle = (): void => {
      if (stopped) this.session.tasks.resume();
      else for (const task of tasks) task.stop();
    };
    const [state, action] = isHeld
      ? ["This link asks for a long computation", "Run it"]
      : stopped
        ? ["Stopped early", "Run again"]
        : ["Computing", "Stop"];
    return html`<div class="bar ${running || stopped ? "" : "idle"}">
        <span id="state">${state}</span>
        <progress ?hidden=${isHeld} aria-labelledby="state" .value=${progress}></progress>
        <button @click=${toggle}>${action}</button>
      </div>
      <p class="spoken" role="status">${this.#announcement}</p>`;
  }
}
