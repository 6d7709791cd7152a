import type { EmbedConfig } from "../../../wasm/src/embed.js";
import { fillPage } from "../page.js";
import { findPlatform, reportToPlatform } from "../scorm.js";

const block = document.querySelector<HTMLElement>("#cliolab-config");
const embed = fillPage(JSON.parse(block?.textContent ?? "{}") as EmbedConfig);
const platform = block?.dataset.scorm === undefined ? undefined : findPlatform();
if (platform) void reportToPlatform(embed, platform);
