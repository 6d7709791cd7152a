import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/**/*.test.ts"],
    testTimeout: 120_000,
    // The built package is tested as Node.js loads it.
    server: { deps: { external: [/dist\/(package|engine)\/.*\.js$/] } },
  },
});
