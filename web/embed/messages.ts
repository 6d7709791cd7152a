import type {
  EmbedChange,
  EmbedElement,
  EmbedEventName,
  EmbedState,
} from "../../wasm/src/embed.js";
import { LabError } from "../../wasm/src/errors.js";
import { isObject } from "../state/settings.js";
import { EVENTS } from "./events.js";

/** A frame's side of the postMessage interface. */

export interface Message {
  cliolab: 1;
  type: "get" | "set" | "reset" | "reply" | "loaded" | "resize" | "error" | EmbedEventName;
  id?: unknown;
  change?: EmbedChange;
  state?: EmbedState;
  error?: { message: string };
  height?: number;
}

export function isMessage(data: unknown): data is Message {
  return isObject(data) && data.cliolab === 1;
}

function post(message: Omit<Message, "cliolab">, origin: string): void {
  parent.postMessage({ cliolab: 1, ...message }, origin);
}

/** A student's answers go only to the page around the frame, and only once it has asked. */
export function answerHost(embed: EmbedElement): void {
  let host: string | undefined;
  addEventListener("message", ({ source, origin, data }: MessageEvent<unknown>) => {
    if (source !== parent || !isMessage(data)) return;
    const { type, id, change = {} } = data;
    if (type !== "get" && type !== "set" && type !== "reset") return;
    // A page from disk or in a sandbox has no origin to address.
    const to = (host = /^https?:/.test(origin) ? origin : "*");
    (type === "set" ? embed.set(change) : embed[type]()).then(
      (state) => {
        post({ type: "reply", id, state }, to);
      },
      (error: unknown) => {
        post({ type: "reply", id, error: { message: LabError.from(error).message } }, to);
      },
    );
  });
  for (const type of EVENTS) {
    embed.addEventListener(`cliolab-${type}`, ({ detail }) => {
      if (host) post({ type, state: detail }, host);
    });
  }
  embed.addEventListener("cliolab-error", ({ detail }) => {
    if (host) post({ type: "error", error: detail }, host);
  });
  post({ type: "loaded" }, "*");
}

/** In the words of Canvas and of H5P, and in ours. Other hosts pass over them. */
export function reportHeight(embed: EmbedElement): void {
  new ResizeObserver(() => {
    const height = Math.ceil(embed.getBoundingClientRect().height);
    parent.postMessage({ subject: "lti.frameResize", height }, "*");
    parent.postMessage({ context: "h5p", action: "resize", scrollHeight: height }, "*");
    post({ type: "resize", height }, "*");
  }).observe(embed);
}
