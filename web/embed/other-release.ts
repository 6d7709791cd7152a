import type { EmbedChange, EmbedConfig, EmbedState } from "../../wasm/src/embed.js";
import { LabError } from "../../wasm/src/errors.js";
import { writeFragment } from "../state/fragment.js";
import { announce, EVENTS, type Performer } from "./events.js";
import { isMessage, type Message } from "./messages.js";

/** Runs a snippet in a frame of the release that it was made with, so that its numbers stay. */
export function inFrame(folder: URL): Performer {
  const frame = document.createElement("iframe");
  frame.style.cssText = "display: block; width: 100%; height: 400px; border: 0";
  const replies = new Map<unknown, (reply: Message) => void>();
  let onLoaded = (): void => undefined;
  let calls = 0;

  addEventListener("message", ({ source, data }: MessageEvent<unknown>) => {
    if (source !== frame.contentWindow || !isMessage(data)) return;
    const event = EVENTS.find((name) => name === data.type);
    if (event) announce(frame, event, data.state);
    else if (data.type === "error") announce(frame, "error", data.error);
    else if (data.type === "loaded") onLoaded();
    else if (data.type === "resize") frame.style.height = `${String(data.height)}px`;
    else replies.get(data.id)?.(data);
  });

  const call = (type: Message["type"], change?: EmbedChange): Promise<EmbedState> =>
    new Promise((resolve, reject) => {
      const id = calls++;
      replies.set(id, ({ state, error }) => {
        replies.delete(id);
        if (state) resolve(state);
        else reject(LabError.at("", error?.message ?? ""));
      });
      frame.contentWindow?.postMessage({ cliolab: 1, type, id, change }, folder.origin);
    });

  return Object.assign(frame, {
    async open(config: EmbedConfig) {
      frame.title = config.title ?? "A Cliolab figure";
      if (config.height) frame.style.height = `${String(config.height)}px`;
      const address = new URL(`embed.html${await writeFragment(config)}`, folder).href;
      if (address === frame.src) return;
      await new Promise<void>((resolve) => {
        onLoaded = resolve;
        frame.src = address;
      });
      // Asking is what makes the frame send its events.
      await call("get").catch(() => undefined);
    },
    get: () => call("get"),
    set: (change: EmbedChange) => call("set", change),
    reset: () => call("reset"),
  });
}
