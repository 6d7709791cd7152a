import type { EmbedChange, EmbedConfig, EmbedElement, EmbedState } from "../../wasm/src/embed.js";
import { announce, EVENTS, type Performer } from "./events.js";

/** Attributes that stand for the key of the same name. */
const SHORTHANDS = ["figure", "study", "preset", "theme"];

/** A page may hold snippets of several releases, and only the first to load defines the element. */
function folderOfOtherRelease(release: string | null): URL | undefined {
  if (!release || release === import.meta.env.CLIOLAB_RELEASE) return undefined;
  const script = [...document.scripts].find(({ src }) => src.endsWith(`/${release}/cliolab.js`));
  return script && new URL(".", script.src);
}

/** Loads nothing until it is near the screen. */
class Embed extends HTMLElement implements EmbedElement {
  static readonly observedAttributes = ["config", ...SHORTHANDS];

  state: EmbedState | undefined;
  readonly #root = this.attachShadow({ mode: "open" });
  readonly #placeholder = document.createElement("div");
  readonly #nearness = new IntersectionObserver(
    (entries) => {
      if (entries.some((entry) => entry.isIntersecting)) this.#restart();
    },
    { rootMargin: "400px" },
  );
  #config?: EmbedConfig;
  #performer?: Promise<Performer>;

  constructor() {
    super();
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(":host { display: block } :host([hidden]) { display: none }");
    this.#root.adoptedStyleSheets = [sheet];
    this.#placeholder.style.height = "400px";
    this.#root.append(this.#placeholder);
    for (const name of EVENTS) {
      this.#root.addEventListener(`cliolab-${name}`, (event) => {
        this.state = (event as CustomEvent<EmbedState>).detail;
      });
    }
    // A host may have set it before this script arrived.
    const early = Object.getOwnPropertyDescriptor(this, "config");
    if (early && Reflect.deleteProperty(this, "config")) this.config = early.value as EmbedConfig;
  }

  get config(): EmbedConfig {
    const given = this.#config ?? (JSON.parse(this.getAttribute("config") ?? "{}") as EmbedConfig);
    const named = SHORTHANDS.filter((name) => this.hasAttribute(name));
    return {
      ...given,
      ...Object.fromEntries(named.map((name) => [name, this.getAttribute(name)])),
    };
  }

  set config(config: EmbedConfig) {
    this.#config = config;
    if (this.#performer) this.#restart();
  }

  connectedCallback(): void {
    if (!this.#performer) this.#nearness.observe(this);
  }

  disconnectedCallback(): void {
    this.#nearness.disconnect();
  }

  attributeChangedCallback(name: string, before: string | null): void {
    if (name === "config" && before !== null) this.#config = undefined;
    if (this.#performer) this.#restart();
  }

  async get(): Promise<EmbedState> {
    return (await (this.#performer ?? this.#start())).get();
  }

  async set(change: EmbedChange): Promise<EmbedState> {
    return (await (this.#performer ?? this.#start())).set(change);
  }

  async reset(): Promise<EmbedState> {
    return (await (this.#performer ?? this.#start())).reset();
  }

  #restart(): void {
    // The fault is shown, and announced.
    this.#start().catch(() => undefined);
  }

  #start(): Promise<Performer> {
    this.#nearness.disconnect();
    const performer = this.#performer?.catch(() => this.#load()) ?? this.#load();
    return (this.#performer = performer
      .then(async (found) => {
        await found.open(this.config);
        return found;
      })
      .catch((error: unknown) => {
        const message = `This figure could not be opened. ${String(error)}`;
        this.#root.replaceChildren(message);
        announce(this, "error", { message });
        throw error;
      }));
  }

  async #load(): Promise<Performer> {
    const folder = folderOfOtherRelease(this.getAttribute("release"));
    const performer = folder
      ? (await import("./other-release.js")).inFrame(folder)
      : new (await import("./stage.js")).Stage();
    this.#root.replaceChildren(performer);
    return performer;
  }
}

if (!customElements.get("cliolab-embed")) customElements.define("cliolab-embed", Embed);
