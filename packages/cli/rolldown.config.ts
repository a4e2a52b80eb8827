import { defineConfig, type RolldownOptions } from "rolldown";
import { cachedChunks } from "./cached-chunks.ts";
import { deferredLibraries } from "./deferred-libraries.ts";

const common: RolldownOptions = { platform: "node", tsconfig: "../../tsconfig.json" };

const forLibraries: RolldownOptions = {
  platform: "node",
  // jsonc-parser's `main` is a UMD file whose parts a bundler cannot see.
  resolve: { mainFields: ["module", "main"] },
  // jsonc-parser builds a table of indents as it loads, which only its formatter uses.
  treeshake: { moduleSideEffects: [{ test: /jsonc-parser/, sideEffects: false }] },
};

/** Most hook files are strict JSON, and most hooks have no rule about paths. */
const SELDOM_NEEDED = {
  "smol-toml": ["parse"],
  "jsonc-parser": ["createScanner", "findNodeAtLocation", "getNodeValue", "parseTree", "printParseErrorCode", "visit"],
  ignore: ["default"],
};

export default defineConfig([
  // CommonJS starts faster than an ES module. What a command does not need stays in chunks that it never loads.
  {
    ...common,
    input: { crosshook: "src/start/loader.ts", main: "src/main.ts" },
    resolve: forLibraries.resolve,
    // Each chunk costs a read, so all that `run` and `exec` need goes into `main`.
    preserveEntrySignatures: false,
    plugins: [
      cachedChunks(),
      deferredLibraries(SELDOM_NEEDED, forLibraries),
      { name: "view", resolveId: (id) => (id.endsWith("/view.tsx") ? { id: "./view.mjs", external: true } : null) },
    ],
    output: {
      dir: "dist",
      cleanDir: true,
      format: "cjs",
      entryFileNames: ({ name }) => (name === "main" ? "[name]-[hash].cjs" : "[name].cjs"),
      chunkFileNames: "[name]-[hash].cjs",
      // V8 copies ASCII text, and has to decode any other.
      minify: { compress: true, mangle: true, codegen: { asciiOnly: true } },
    },
  },
  // ink has a top-level await, which only an ES module can hold.
  {
    ...common,
    input: "src/ui/view.tsx",
    transform: { define: { "process.env.NODE_ENV": '"production"' } },
    // ink loads these only when it is asked for React's developer tools.
    external: [/devtools\.js$/, "react-devtools-core"],
    output: { file: "dist/view.mjs", codeSplitting: false, minify: true },
  },
]);
