import type { Plugin } from "rolldown";

/** The offsets of the `import(` expressions in a syntax tree. */
function importOffsets(node: unknown, found: number[] = []): number[] {
  if (typeof node !== "object" || node === null) return found;
  if ("type" in node && node.type === "ImportExpression" && "start" in node) found.push(node.start as number);
  for (const child of Object.values(node)) importOffsets(child, found);
  return found;
}

/** Fits the chunks to src/start/loader.ts, which is the input `crosshook` and loads the input `main`. */
export function cachedChunks(): Plugin {
  return {
    name: "cached-chunks",
    generateBundle(_options, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
      const main = chunks.find(({ isEntry, name }) => isEntry && name === "main");
      if (main) main.code = main.code.replace(/^#!.*/, "");
      for (const chunk of chunks) {
        if (chunk.isEntry && chunk !== main) {
          if (chunk.imports.some((name) => name in bundle))
            this.error("The loader must not share a module with a chunk");
          chunk.code = chunk.code.replace("__MAIN_CHUNK__", main?.fileName ?? this.error("There is no input `main`"));
        } else {
          let { code } = chunk;
          const offsets = code.includes("import(") ? importOffsets(this.parse(code)) : [];
          for (const offset of offsets.sort((a, b) => b - a)) {
            code = `${code.slice(0, offset)}importModule${code.slice(offset + "import".length)}`;
          }
          // Wrapping it at each start would copy the whole text.
          chunk.code = `(function(exports,require,module,__filename,__dirname,importModule){${code}\n})`;
        }
      }
    },
  };
}
