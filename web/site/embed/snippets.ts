import type { EmbedConfig } from "../../../wasm/src/embed.js";
import { writeFragment } from "../../state/fragment.js";

const RELEASE = import.meta.env.CLIOLAB_RELEASE;

export const PLATFORMS = {
  any: {
    label: "Any page, or H5P",
    help: "Paste it into the page’s HTML. H5P’s Iframe Embedder takes just the address in src.",
  },
  canvas: {
    label: "Canvas",
    help: "In the editor, choose Insert, then Embed, and paste it. Canvas fits the frame to its content.",
  },
  moodle: {
    label: "Moodle",
    help: "In a Page, choose Tools, then Source code, and paste it. The frame keeps this height.",
  },
  quarto: { label: "Quarto", help: "Paste it into the .qmd file." },
  myst: {
    label: "Jupyter Book",
    help: "Paste it into a MyST page. The theme sets the height, and the figure scrolls within it.",
  },
};
export type Platform = keyof typeof PLATFORMS;

/** Braces, dollars and backticks too, which course platforms and Markdown read as their own markup. */
export function escapeText(text: string): string {
  return text.replace(/[&<>"'{}$`\\\n]/g, (character) => `&#${String(character.charCodeAt(0))};`);
}

/** JSON that can stand in a script element or in single quotes, whatever text it holds. */
export function inertJson(value: object): string {
  return JSON.stringify(value).replace(
    /[<>&'$`\u2028\u2029]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

export function releaseFile(name: string): string {
  return new URL(`../v/${RELEASE}/${name}`, location.href).href;
}

export async function frameAddress(config: EmbedConfig): Promise<string> {
  return releaseFile(`embed.html${await writeFragment(config)}`);
}

export function frameSnippet(
  address: string,
  title: string,
  height: number,
  platform: Platform,
): string {
  if (platform === "myst") {
    return `:::{iframe} ${address}\n:width: 100%\n:title: ${title.replace(/\s+/g, " ")}\n:::`;
  }
  // Quarto's embed-resources would copy the page in, without the files that it loads.
  const external = platform === "quarto" ? ` data-external="1"` : "";
  const frame = `<iframe src="${address}" title="${escapeText(title)}" width="100%" height="${String(height)}" style="border: 0" loading="lazy" allow="clipboard-write"${external}></iframe>`;
  return platform === "quarto" ? `\`\`\`{=html}\n${frame}\n\`\`\`` : frame;
}

export function elementSnippet(config: EmbedConfig): string {
  return `<script type="module" src="${releaseFile("cliolab.js")}"></script>
<cliolab-embed release="${RELEASE}" config='${inertJson(config)}'></cliolab-embed>`;
}
