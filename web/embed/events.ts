import type { EmbedConfig, EmbedElement, EmbedEventName } from "../../wasm/src/embed.js";

export const EVENTS = [
  "ready",
  "change",
  "result",
  "guess",
  "step",
  "complete",
] as const satisfies EmbedEventName[];

/** What does the work for a `<cliolab-embed>`. It fires the element's events. */
export interface Performer extends HTMLElement, Pick<EmbedElement, "get" | "set" | "reset"> {
  /** Never rejects: it shows the fault. */
  open(config: EmbedConfig): Promise<void>;
}

export function announce(from: Element, name: EmbedEventName | "error", detail: unknown): void {
  from.dispatchEvent(new CustomEvent(`cliolab-${name}`, { detail, bubbles: true, composed: true }));
}
