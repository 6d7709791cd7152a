import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root, scratchFolder } from "../support/data.ts";
import { exampleIn } from "../support/manual.ts";
import { nativeBuild } from "../support/native.ts";

test("the manual's C++ program builds against the installed core", () => {
  const app = scratchFolder();
  const run = (command, ...words) =>
    execFileSync(command, words, { cwd: app.path, encoding: "utf8" });
  const cache = readFileSync(join(nativeBuild, "CMakeCache.txt"), "utf8");
  const toolchain = cache.match(/^CMAKE_(CXX_COMPILER|CXX_FLAGS|BUILD_RPATH):.*/gm);
  app.write("CMakeLists.txt", exampleIn("command-line.md", "cmake"));
  app.write("main.cpp", exampleIn("command-line.md", "cpp"));

  run("cmake", "--install", nativeBuild, "--prefix", "installed");
  const prefixes = `-DCMAKE_PREFIX_PATH=${app.path}/installed;${root}/.lab/env`;
  run("cmake", "-B", "build", "-G", "Ninja", prefixes, ...toolchain.map((line) => `-D${line}`));
  run("cmake", "--build", "build");
  const { shapley } = JSON.parse(run("build/votes"));
  [2 / 3, 1 / 6, 1 / 6].forEach((value, index) => expect(shapley[index]).toBeCloseTo(value, 12));
  app.remove();
});
