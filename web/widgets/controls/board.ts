import { noChange } from "lit";
import { Directive, directive, type ElementPart } from "lit/directive.js";
import type { ControlMode, ControlValue } from "../../../wasm/src/embed.js";

/** What an embed needs in order to list, lock, hide or set a control. */
export interface Control {
  /** Its label. Parts that share one go together. */
  name: string;
  value?: ControlValue;
  /** The labels that the value is one of, or for an array some of. */
  options?: string[];
  range?: { min: number; max: number; step: number };
  set?(value: ControlValue): unknown;
  /** A drawing that can be pressed. It stays in sight, and asks {@link isLocked} itself. */
  isDrawing?: boolean;
}

export interface ListedControl extends Control {
  /** Of the study's settings, and not of the figure. */
  isFurther: boolean;
}

const INPUTS = "input, select, textarea, button";
const boards = new WeakMap<Element, ControlBoard>();

function* ancestorsOf(element: Element): Generator<Element> {
  for (let node: Node | null = element; node;) {
    if (node instanceof Element) yield node;
    node = node instanceof ShadowRoot ? node.host : node.parentNode;
  }
}

function boardOf(element: Element): ControlBoard | undefined {
  for (const ancestor of ancestorsOf(element)) {
    const board = boards.get(ancestor);
    if (board) return board;
  }
  return undefined;
}

/** Keeps the controls within an element shown, locked or hidden. Fires "change". */
export class ControlBoard extends EventTarget {
  readonly #marked = new Map<Element, Control>();
  readonly #locked = new WeakSet<Element>();
  #hidden = new Set<Element>();
  #isDue = false;

  constructor(
    root: Element,
    readonly modeOf: (name: string, isFurther: boolean) => ControlMode,
  ) {
    super();
    boards.set(root, this);
  }

  /** One of each name, the figure's own first. */
  get controls(): ListedControl[] {
    const byName = new Map<string, ListedControl>();
    for (const [, listed] of this.#entries()) {
      if (!byName.has(listed.name)) byName.set(listed.name, listed);
    }
    return [...byName.values()];
  }

  mark(element: Element, marked: Control): void {
    this.#marked.set(element, marked);
    this.refresh();
  }

  refresh(): void {
    if (this.#isDue) return;
    this.#isDue = true;
    // After the update under way, which is still drawing the control's inputs.
    queueMicrotask(() => {
      this.#isDue = false;
      this.#apply();
      this.dispatchEvent(new Event("change"));
    });
  }

  #entries(): [Element, ListedControl][] {
    return [...this.#marked]
      .map(([element, marked]): [Element, ListedControl] => {
        const isFurther = [...ancestorsOf(element)].some((part) => part.slot === "controls");
        return [element, { ...marked, isFurther }];
      })
      .sort(([, a], [, b]) => Number(a.isFurther) - Number(b.isFurther));
  }

  #apply(): void {
    for (const element of this.#marked.keys()) {
      if (boardOf(element) !== this) this.#marked.delete(element);
    }
    const entries = this.#entries().filter(([, { isDrawing }]) => !isDrawing);
    const own = new Set(entries.flatMap(([, { name, isFurther }]) => (isFurther ? [] : name)));
    const [hidden, shown] = [new Set<Element>(), new Set<Element>()];
    for (const [element, { name, isFurther }] of entries) {
      const mode = isFurther && own.has(name) ? "hidden" : this.modeOf(name, isFurther);
      this.#lock(element, mode === "locked");
      // A group with nothing left in sight goes too.
      for (const part of ancestorsOf(element)) {
        if (part.matches("figure, .drawing, [embedded]")) break;
        (mode === "hidden" ? hidden : shown).add(part);
      }
    }
    for (const part of shown) {
      hidden.delete(part);
      if (part instanceof HTMLDetailsElement) part.open = true;
    }
    for (const part of [...this.#hidden, ...hidden]) {
      part.toggleAttribute("data-withheld", hidden.has(part));
    }
    this.#hidden = hidden;
  }

  #lock(element: Element, isLocked: boolean): void {
    const within = (element.shadowRoot ?? element).querySelectorAll(INPUTS);
    for (const input of element.matches(INPUTS) ? [element] : within) {
      if (!isLocked && !this.#locked.delete(input)) continue;
      if (isLocked) this.#locked.add(input);
      input.toggleAttribute("disabled", isLocked);
    }
  }
}

/** Outside an embed, it does nothing. */
export function markControl(element: Element, marked: Control, host = element): void {
  boardOf(host)?.mark(element, marked);
}

export function isLocked(host: Element, name: string): boolean {
  return (boardOf(host)?.modeOf(name, false) ?? "shown") !== "shown";
}

class Mark extends Directive {
  render(marked: Control | string): Control {
    return typeof marked === "string" ? { name: marked } : marked;
  }

  override update({ element, options }: ElementPart, [marked]: [Control | string]): symbol {
    const host = options?.host;
    // A widget that is only this control must go as a whole, or it would leave a gap.
    if (host instanceof Element) {
      markControl(host.localName === "cliolab-slider" ? host : element, this.render(marked), host);
    }
    return noChange;
  }
}

/** Marks an element of a template as a control. */
export const control = directive(Mark);
