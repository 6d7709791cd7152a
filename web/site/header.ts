import { css, html, LitElement, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { ifDefined } from "lit/directives/if-defined.js";
import { widgetStyles } from "../widgets/styles.js";

const ROOMS = [
  { path: "combat/", title: "Combat" },
  { path: "africa/", title: "Africa" },
  { path: "hannibal/", title: "Hannibal" },
  { path: "what-if/", title: "What if?" },
  { path: "network/", title: "Network" },
  { path: "workbench/", title: "Workbench" },
  { path: "ledger/", title: "Ledger" },
  { path: "teach/", title: "Teach" },
];
const THEME_KEY = "cliolab-theme";

/** Storage throws where a browser blocks it. The theme then lasts for this page only. */
function withStorage<T>(action: (storage: Storage) => T): T | undefined {
  try {
    return action(localStorage);
  } catch {
    return undefined;
  }
}

const page = document.documentElement;
const savedTheme = withStorage((storage) => storage.getItem(THEME_KEY));
if (savedTheme) page.dataset.theme = savedTheme;

function isDark(): boolean {
  const { theme } = page.dataset;
  return theme ? theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
}

@customElement("cliolab-header")
export class Header extends LitElement {
  static override styles = [
    widgetStyles,
    css`
      nav {
        display: flex;
        align-items: center;
        gap: 1.5rem;
        height: 100%;
      }
      a {
        padding: 0.25rem 0;
        color: var(--muted);
        text-decoration: none;
        white-space: nowrap;
      }
      a:hover,
      a[aria-current] {
        color: var(--ink);
      }
      a.home {
        margin-right: auto;
        color: var(--ink);
        font: 650 1.3rem var(--serif);
      }
      .theme {
        display: grid;
        place-items: center;
        width: 2.25rem;
        padding: 0;
        border-color: var(--rule);
        border-radius: 50%;
      }
      .opener {
        border-color: var(--rule);
        border-radius: 2rem;
      }
      #rooms {
        inset: 3.6rem 0.6rem auto auto;
        padding: 0.5rem 1.1rem;
        border: 1px solid var(--edge);
        border-radius: 10px;
        background: var(--surface);
      }
      #rooms a {
        display: block;
        padding-block: 0.5rem;
      }
      @media (width >= 54rem) {
        .opener {
          display: none;
        }
        #rooms {
          display: contents;
        }
      }
    `,
  ];

  /** The path of this page within the site. */
  @property() path = "";

  protected override render(): TemplateResult {
    const home = this.path.replace(/[^/]+/g, "..") || "./";
    const current = (path: string) => ifDefined(path === this.path ? "page" : undefined);
    return html`<nav aria-label="Site">
      <a class="home" href=${home} aria-current=${current("")}>Cliolab</a>
      <button class="opener" popovertarget="rooms">Rooms</button>
      <div id="rooms" popover>
        ${ROOMS.map(({ path, title }) => html`<a href=${home + path} aria-current=${current(path)}>${title}</a>`)}
      </div>
      <button
        class="theme"
        aria-label="Dark theme"
        aria-pressed=${isDark()}
        @click=${this.#toggleTheme}
      >
        <svg width="18" height="18" viewBox="0 0 18 18" aria-hidden="true">
          <circle cx="9" cy="9" r="7.5" fill="none" stroke="currentColor" stroke-width="1.5" />
          <path d="M9 1.5a7.5 7.5 0 0 1 0 15z" fill="currentColor" />
        </svg>
      </button>
    </nav>`;
  }

  readonly #toggleTheme = (): void => {
    const theme = isDark() ? "light" : "dark";
    page.dataset.theme = theme;
    withStorage((storage) => {
      storage.setItem(THEME_KEY, theme);
    });
    this.requestUpdate();
  };
}
