import type { EmbedConfig, EmbedElement } from "../../wasm/src/embed.js";
import "./element.js";
import { answerHost, reportHeight } from "./messages.js";

/** Makes a page that is one embed and nothing else, as a frame and a single file are. */
export function fillPage(config: EmbedConfig): EmbedElement {
  const { height, ...rest } = config;
  const isFramed = parent !== window;
  const embed = document.createElement("cliolab-embed");
  // A frame has the height that its host gives it, and scrolls.
  embed.config = rest;
  document.title = typeof config.title === "string" ? config.title : "A Cliolab figure";
  document.body.style.cssText = isFramed
    ? "margin: 0"
    : "max-width: 960px; margin: 0 auto; padding: 2vmin";
  // A frame is only transparent in its host's colour scheme.
  if (!isFramed) {
    const { theme } = config;
    document.documentElement.style.colorScheme =
      theme === "light" || theme === "dark" ? theme : "light dark";
  }
  const heading = document.createElement("h1");
  heading.textContent = document.title;
  heading.style.cssText =
    "position: absolute; width: 1px; height: 1px; margin: 0; overflow: hidden; clip-path: inset(50%)";
  document.querySelector("main")?.replaceChildren(heading, embed);
  if (isFramed) answerHost(embed);
  if (isFramed && height === undefined) reportHeight(embed);
  return embed;
}
