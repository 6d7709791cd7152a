import { Session } from "../state/session.js";
import { builtInStudy } from "../state/studies.js";

/** Makes the widgets inside it share the `study` that it names. With `linked`, that study lives in the URL. */
export class StudyScope extends HTMLElement {
  #session?: Session;
  #connection?: AbortController;

  get session(): Session {
    return (this.#session ??= new Session(builtInStudy(this.getAttribute("study") ?? "")));
  }

  /** In place of `study`. Set it before the scope joins a page, and open it yourself. */
  set session(session: Session) {
    this.#session = session;
  }

  connectedCallback(): void {
    if (!this.hasAttribute("linked")) {
      if (this.hasAttribute("study") && !this.session.description) void this.session.open();
      return;
    }
    const { signal } = (this.#connection = new AbortController());
    const openLink = (): void => void this.session.open(location.hash);
    let timer: number | undefined;
    const updateLink = (): void => {
      // Browsers limit how often a page may rewrite its address, and a slider would exceed that.
      clearTimeout(timer);
      // A link that did not open as it was made stays in place until the reader changes something.
      if (this.session.notices.length > 0) return;
      timer = window.setTimeout(() => void this.#writeAddress(), 150);
    };
    addEventListener("hashchange", openLink, { signal });
    this.session.addEventListener("change", updateLink, { signal });
    openLink();
  }

  disconnectedCallback(): void {
    this.#connection?.abort();
  }

  async #writeAddress(): Promise<void> {
    const { settings, isChanged } = this.session;
    const fragment = isChanged ? await this.session.fragment() : "";
    if (settings !== this.session.settings) return;
    history.replaceState(null, "", location.pathname + location.search + fragment);
  }
}

customElements.define("cliolab-study", StudyScope);
