import type { Study } from "../../../wasm/src/analyses.js";
import { LabError } from "../../../wasm/src/errors.js";
import { readFragment } from "../../state/fragment.js";
import { Keeper } from "../../state/keeper.js";
import { differences, type Link } from "../../state/link.js";
import { Session } from "../../state/session.js";
import { type KeptStudy, shelf } from "../../state/shelf.js";
import { builtInStudy } from "../../state/studies.js";
import { readStudyFile } from "../../state/study-file.js";
import { KINDS, type Layout, loadTemplate } from "./kinds.js";

/** A study that is open in the workbench. */
export interface Project {
  session: Session;
  layout: Layout;
  keeper: Keeper;
}

/** The study with its preset and changes applied, as a file and the JSON editor have it. */
export function documentOf({ layout, session }: Project): Study {
  return layout.document?.(session) ?? session.document;
}

async function open(study: Study, link?: Link, kept?: KeptStudy): Promise<Project> {
  const session = new Session(study, "workbench");
  session.tasks.reopen(link !== undefined && !kept);
  await session.resume(link);
  if (link && session.description) {
    session.notices = differences(link, session.description, kept && "This study");
  }
  const { layout } = await KINDS[session.document.kind].load();
  return { session, layout, keeper: new Keeper(session, kept) };
}

function openLink(link: Link, kept?: KeptStudy): Promise<Project> {
  return open(typeof link.study === "string" ? builtInStudy(link.study) : link.study, link, kept);
}

/** A link, `#template=KIND`, `#copy=STUDY` or `#kept=ID`. Nothing for any other fragment. */
export async function openAddress(fragment: string): Promise<Project | undefined> {
  const link = await readFragment(fragment);
  if (link) return openLink(link);
  const [[key, name] = ["", ""]] = new URLSearchParams(fragment.slice(1));
  if (key === "copy") return open(builtInStudy(name));
  if (key === "template") {
    const template = await loadTemplate(name);
    if (template) return open(template);
    throw LabError.at("", `There is no template “${name}”.`);
  }
  if (key !== "kept") return undefined;
  const kept = await shelf.find(name);
  if (kept) return openLink(kept.link, kept);
  throw LabError.at(
    "",
    "It names a study that this browser does not have. To share a study, use “Copy link” or save it as a file.",
  );
}

export async function openFile(file: File): Promise<Project> {
  return open(await readStudyFile(file));
}
