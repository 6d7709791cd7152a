import { html, render } from "lit";
import { frameAddress, frameSnippet, PLATFORMS } from "../embed/snippets.js";
import "../header.js";

const TITLE = "One battle, fought many times";
const HEIGHT = 720;

const place = document.querySelector<HTMLElement>("[data-snippets]");
const address = await frameAddress({ figure: "contest-battle" });
const snippets = (["canvas", "moodle", "quarto", "myst"] as const).map(
  (platform) =>
    html`<h3>${PLATFORMS[platform].label}</h3>
      <p>${PLATFORMS[platform].help}</p>
      <pre>${frameSnippet(address, TITLE, HEIGHT, platform)}</pre>`,
);
if (place) render(snippets, place);
