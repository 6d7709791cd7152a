import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

function forbidImports(files, group) {
  const message = "Dependencies point one way: site → embed → widgets → charts and state → wasm.";
  return {
    files,
    rules: { "no-restricted-imports": ["error", { patterns: [{ group, message }] }] },
  };
}

export default defineConfig(
  { ignores: [".lab", "build", "dist"] },
  js.configs.recommended,
  typescript.configs.strict,
  typescript.configs.stylistic,
  {
    files: ["wasm/src/**", "web/**", "tools/**"].map((folder) => `${folder}/*.ts`),
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { project: "./tsconfig.json" } },
    rules: {
      "@typescript-eslint/explicit-module-boundary-types": "error",
    },
  },
  forbidImports(["wasm/**/*.ts"], ["**/web/**"]),
  forbidImports(["web/charts/**", "web/state/**"], ["**/widgets/**", "../embed/**", "**/site/**"]),
  forbidImports(["web/widgets/**/*.ts"], ["**/../embed/**", "**/site/**"]),
  forbidImports(["web/embed/**/*.ts"], ["**/site/**"]),
);
