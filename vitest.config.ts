import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const packages = fileURLToPath(new URL("packages", import.meta.url));

export default defineConfig({
  resolve: {
    alias: [
      { find: /^@crosshook\/([\w-]+)$/, replacement: `${packages}/$1/src/index.ts` },
      { find: /^@crosshook\/([\w-]+)\/(.+)$/, replacement: `${packages}/$1/src/$2.ts` },
    ],
  },
  test: {
    include: ["packages/*/test/**/*.test.{ts,tsx}", "test/**/*.test.ts", "examples/adapter/test/*.test.js"],
    exclude: ["test/agents/**", "test/release/**"],
    globalSetup: ["test/support/requirements.ts"],
    testTimeout: 60_000,
    maxConcurrency: 3,
  },
});
