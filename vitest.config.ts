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
    include: ["packages/*/test/**/*.test.{ts,tsx}", "test/**/*.test.ts"],
    exclude: ["test/agents/**"],
    globalSetup: ["test/support/requirements.ts"],
    testTimeout: 60_000,
    maxConcurrency: 3,
  },
});
