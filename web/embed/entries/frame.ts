import type { EmbedConfig } from "../../../wasm/src/embed.js";
import { LabError } from "../../../wasm/src/errors.js";
import { unpackFragment } from "../../state/fragment.js";
import { fillPage } from "../page.js";
// A frame exists for its figure, so that is fetched with the page.
import "../stage.js";

addEventListener("hashchange", () => {
  location.reload();
});

unpackFragment(location.hash)
  .then((packed) => {
    const config = packed ?? Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
    fillPage(config as EmbedConfig);
  })
  .catch((error: unknown) => {
    const message = `This figure’s address could not be opened. ${LabError.from(error).message}`;
    document.querySelector("main")?.replaceChildren(message);
  });
