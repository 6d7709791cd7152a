import { html, LitElement, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import type { EmbedChange, EmbedConfig, EmbedState } from "../../wasm/src/embed.js";
import { LabError } from "../../wasm/src/errors.js";
import { describeData } from "../../wasm/src/wording/data.js";
import { ControlBoard } from "../widgets/controls/board.js";
import "../widgets/notices.js";
import "../widgets/progress.js";
import { checkChange, checkConfig } from "./config.js";
import { announce, type Performer } from "./events.js";
import { guessForm, guessMade, stepper } from "./lesson-view.js";
import { drawn, Player, startOf } from "./player.js";
import { stageStyles } from "./stage-styles.js";

/** For text that wraps sooner in the host's column. */
const SPARE_HEIGHT = 30;

const same = (first: unknown, second: unknown): boolean =>
  JSON.stringify(first) === JSON.stringify(second);

/** What `<cliolab-embed>` shows, and the builder's preview. */
@customElement("cliolab-stage")
export class Stage extends LitElement implements Performer {
  static override styles = stageStyles;

  readonly board: ControlBoard = new ControlBoard(
    this,
    (name, isFurther) => this.player?.lesson.modeOf(name, isFurther) ?? "shown",
  );
  @state() player?: Player;
  @state() private fault = "";
  #opening: Promise<unknown> = Promise.resolve();
  /** What the host has been told. */
  #told?: EmbedState;
  #toldFault?: LabError;
  #isTellingDue = false;

  /** With the figure in sight, for a frame that cannot grow when it is revealed. */
  get fullHeight(): number {
    const veiled = this.shadowRoot?.querySelector(".veiled");
    return Math.ceil((this.offsetHeight + (veiled?.scrollHeight ?? 0) + SPARE_HEIGHT) / 10) * 10;
  }

  /** A config of the same figure and study keeps the session, so a preview does not flicker. */
  open(config: EmbedConfig): Promise<void> {
    const opening = this.#opening.catch(() => undefined).then(() => this.#open(config));
    this.#opening = opening;
    return opening.catch((error: unknown) => {
      this.player = undefined;
      this.fault = `This figure could not be opened. ${LabError.from(error).message}`;
      announce(this, "error", { message: this.fault });
    });
  }

  async get(): Promise<EmbedState> {
    const player = await this.#ready();
    await drawn();
    return player.state;
  }

  async set(change: EmbedChange): Promise<EmbedState> {
    checkChange(change, "");
    await (await this.#ready()).set(change).finally(this.#refresh);
    return this.get();
  }

  async reset(): Promise<EmbedState> {
    const { session, config } = await this.#ready();
    await session.resume(startOf(config));
    return this.set({ step: 1 });
  }

  protected override render(): TemplateResult {
    const { player, fault } = this;
    if (!player) {
      return html`<section lang="en">
        <p class=${fault ? "fault" : "hint"} role="status">${fault || "Opening the figure…"}</p>
      </section>`;
    }
    const { config, lesson, session, figure } = player;
    const { title, prompt, guess, height } = config;
    const { description } = session;
    const changed = lesson.step > 1 || !same(session.settings, startOf(config));
    const study = html`<cliolab-study
      .session=${session}
      class=${lesson.awaitsGuess ? "veiled" : ""}
    >
      ${figure}
      <cliolab-notices></cliolab-notices>
      <cliolab-progress></cliolab-progress>
    </cliolab-study>`;
    return html`<section
      lang="en"
      .style=${height ? `height: ${String(height)}px; overflow: auto` : ""}
    >
      ${title && html`<p class="title" role="heading" aria-level="2">${title}</p>`}
      ${prompt && html`<p class="prompt">${prompt}</p>`}
      ${guess && (lesson.guess === null ? guessForm(guess, this.#commit) : guessMade(guess, lesson.guess))}
      ${config.steps?.length && !lesson.awaitsGuess ? stepper(lesson, (step) => this.set({ step })) : ""}
      ${keyed(player, study)}
      <footer>
        <p>${description && describeData(description)} Computed here by Cliolab.</p>
        <button class="quiet" aria-disabled=${!changed} @click=${() => this.reset()}>Reset</button>
      </footer>
    </section>`;
  }

  async #open(config: EmbedConfig): Promise<void> {
    const study = await checkConfig(config);
    const { theme = "auto" } = config;
    this.dataset.theme = theme === "auto" && !import.meta.env.CLIOLAB_GUEST ? "page" : theme;
    let { player } = this;
    if (player?.config.figure === config.figure && same(player.study, study)) {
      const start = startOf(config);
      const isMoved = !same(startOf(player.config), start) && !same(player.session.settings, start);
      player.config = player.lesson.plan = config;
      player.lesson.goTo(Math.min(player.lesson.step, player.lesson.steps));
      if (isMoved) await player.session.resume(start);
    } else {
      const fresh = (player = new Player(config, study, this.board));
      await player.open(() => (this.player = fresh));
      player.session.addEventListener("change", this.#refresh);
      player.figure?.addEventListener("cliolab-drawn", this.#tell);
      this.#told = undefined;
    }
    this.#refresh();
    await drawn();
    const present = this.board.controls.map(({ name }) => name);
    if (player.lesson.wanted.some((name) => !present.includes(name))) await player.addEditors();
  }

  async #ready(): Promise<Player> {
    await this.#opening;
    if (this.player) return this.player;
    throw LabError.at("", this.fault);
  }

  readonly #commit = async (guess: string | number): Promise<void> => {
    await this.set({ guess });
    this.renderRoot.querySelector<HTMLElement>(".made")?.focus();
  };

  readonly #refresh = (): void => {
    this.requestUpdate();
    this.board.refresh();
    this.#tell();
  };

  readonly #tell = (): void => {
    if (this.#isTellingDue) return;
    this.#isTellingDue = true;
    void drawn().then(() => {
      this.#isTellingDue = false;
      const { player } = this;
      if (player?.figure && player.session.description) this.#tellOf(player, player.figure);
    });
  };

  #tellOf(player: Player, figure: NonNullable<Player["figure"]>): void {
    // A widget that is only words has no result to wait for.
    player.hasResult ||= !("result" in figure) || figure.result !== undefined;
    const [before, now] = [this.#told, player.state];
    this.#told = now;
    const differs = (...keys: (keyof EmbedState)[]): boolean =>
      before !== undefined && keys.some((key) => !same(before[key], now[key]));
    if (!before) announce(this, "ready", now);
    if (differs("preset", "changes", "view")) announce(this, "change", now);
    if (differs("guess")) announce(this, "guess", now);
    if (differs("step")) announce(this, "step", now);
    if (now.result && (!before || differs("result"))) announce(this, "result", now);
    const { fault } = figure;
    if (fault && fault !== this.#toldFault) announce(this, "error", { message: fault.message });
    this.#toldFault = fault;
    if (now.complete && !before?.complete) announce(this, "complete", now);
  }
}
