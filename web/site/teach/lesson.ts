import "../../embed/element.js";
import { writeFragment } from "../../state/fragment.js";
import "../header.js";

const embed = document.querySelector("cliolab-embed");
const adapt = document.querySelector<HTMLAnchorElement>("[data-adapt]");
const title = document.querySelector("h1")?.textContent;

if (embed && adapt) adapt.hash = await writeFragment({ ...embed.config, title });
