/**
 * Copies the releases of a published site into one that is about to replace it, so that embeds in
 * running courses keep their files. It fails rather than lose one.
 */
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { type Releases, root, sha256 } from "./release.ts";

const SAFE_PATH = /^(\w[\w.-]*\/)+[\w-][\w.-]*$/;

const [address = "", site = join(root, "dist/site")] = process.argv.slice(2);

async function download(path: string): Promise<Response> {
  const url = new URL(`v/${path}`, address.replace(/\/?$/, "/"));
  const response = await fetch(url);
  if (response.ok || (response.status === 404 && path === "releases.json")) return response;
  throw new Error(`${url.href} answered ${String(response.status)}.`);
}

async function keep(path: string, checksum: string): Promise<void> {
  if (!SAFE_PATH.test(path)) throw new Error(`The list of releases has the odd path “${path}”.`);
  const bytes = await (await download(path)).bytes();
  if (sha256(bytes) !== checksum) throw new Error(`v/${path} is not what was published.`);
  const file = join(site, "v", path);
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, bytes);
}

try {
  if (!URL.canParse(address)) throw new Error("Give the address of the published site.");
  const listing = await download("releases.json");
  const published = listing.ok ? ((await listing.json()) as Releases) : {};
  for (const [release, files] of Object.entries(published)) {
    await Promise.all(Object.entries(files).map(([file, sum]) => keep(`${release}/${file}`, sum)));
  }
  const list = join(site, "v/releases.json");
  const built = JSON.parse(await readFile(list, "utf8")) as Releases;
  await writeFile(list, JSON.stringify({ ...built, ...published }));
  console.log(`Published releases kept: ${String(Object.keys(published).length)}.`);
} catch (error) {
  console.error(`The published releases could not be kept. ${(error as Error).message}`);
  process.exitCode = 1;
}
