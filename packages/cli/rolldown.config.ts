import { defineConfig } from "rolldown";

// CommonJS starts faster than an ES module. What a command does not need stays in chunks that it never loads.
export default defineConfig({
  input: { crosshook: "src/main.ts" },
  platform: "node",
  tsconfig: "../../tsconfig.json",
  // jsonc-parser's `main` is a UMD file whose parts a bundler cannot see.
  resolve: { mainFields: ["module", "main"] },
  output: {
    dir: "dist",
    cleanDir: true,
    format: "cjs",
    entryFileNames: "[name].cjs",
    chunkFileNames: "[name]-[hash].cjs",
    minify: true,
  },
});
