import { assetNames, readAsset } from "#assets";
import { strToU8, zipSync } from "fflate";
import type { Study } from "../../../wasm/src/analyses.js";
import type { EmbedConfig } from "../../../wasm/src/embed.js";
import { LabError } from "../../../wasm/src/errors.js";
import { pack } from "../../state/packing.js";
import { escapeText, inertJson, releaseFile } from "./snippets.js";

export interface Parcel {
  config: EmbedConfig;
  /** With its preset and changes applied. */
  study: Study;
  title: string;
  credit: string;
}

function assetsOf({ config, study }: Parcel): string[] {
  const named = JSON.stringify([study, config]);
  const needed = [
    "worker.js",
    `${study.kind}.wasm`,
    ...(["games", "causal-paths"].includes(config.figure) ? ["toolbox.wasm"] : []),
    ...(config.figure === "network-atlas" ? ["land-110m.json", "land-50m.json"] : []),
  ];
  const isNamed = (file: string): boolean =>
    named.includes(`"dataset":"${file.replace(/\.json$/, "")}"`);
  return assetNames.filter((file) => needed.includes(file) || isNamed(file));
}

async function releaseText(name: string): Promise<string> {
  const response = await fetch(releaseFile(name));
  if (!response.ok) throw LabError.at(name, "This site lacks the file. Reload the page.");
  // Either would change where the HTML parser takes the script to end.
  return (await response.text()).replace(/<(?=!--|\/script)/gi, "\\x3C");
}

/** A page that holds the script, the engine and the data, and asks the network for nothing. */
export async function singleFile(parcel: Parcel, isScorm = false): Promise<string> {
  const blocks = assetsOf(parcel).map(async (name) => {
    const packed = await pack(await (await readAsset(name)).blob());
    return `<script type="text/plain" data-cliolab-asset="${name}">${packed}</script>`;
  });
  const [script, licences, ...assets] = await Promise.all([
    releaseText("standalone.js"),
    releaseText("licences.txt"),
    ...blocks,
  ]);
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeText(parcel.title)}</title>
<link rel="icon" href="data:,">
</head>
<body>
<main><noscript>This figure is computed in your browser, so it needs JavaScript. ${escapeText(parcel.credit)}</noscript></main>
<script type="application/json" id="cliolab-config"${isScorm ? " data-scorm" : ""}>${inertJson(parcel.config)}</script>
<script type="text/plain" id="licences">Cliolab is under the MIT licence.\n\n${licences}</script>
${assets.join("\n")}
<script>${script}</script>
</body>
</html>
`;
}

function manifest({ title }: Parcel): string {
  // SCORM allows a title 200 characters, and XML allows no control characters.
  const name = escapeText(
    Array.from(title.replace(/[\p{Cc}\p{Cs}]/gu, " "))
      .slice(0, 200)
      .join(""),
  );
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="cliolab" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
  <organizations default="lesson">
    <organization identifier="lesson">
      <title>${name}</title>
      <item identifier="figure" identifierref="page" isvisible="true"><title>${name}</title></item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
      <file href="CREDITS.txt"/>
    </resource>
  </resources>
</manifest>
`;
}

/** The engine is inside the page, since some platforms refuse an upload with a .wasm file. */
export async function scormPackage(parcel: Parcel): Promise<Uint8Array<ArrayBuffer>> {
  return zipSync({
    "imsmanifest.xml": strToU8(manifest(parcel)),
    "index.html": strToU8(await singleFile(parcel, true)),
    "CREDITS.txt": strToU8(`${parcel.credit}\n`),
  });
}
