import { type Plugin, type RolldownOptions, rolldown } from "rolldown";

const PREFIX = "\0deferred:";

/** The library as one CommonJS text, with no more than these exports. */
async function bundled(file: string, names: readonly string[], options: RolldownOptions): Promise<string> {
  const entry = `export { ${names} } from ${JSON.stringify(file)};`;
  const build = await rolldown({
    ...options,
    input: PREFIX,
    plugins: [
      { name: "entry", resolveId: (id) => (id === PREFIX ? id : null), load: (id) => (id === PREFIX ? entry : null) },
    ],
  });
  const { output } = await build.generate({ format: "cjs", exports: "named" });
  return output[0].code;
}

/**
 * Moves libraries that few calls need into functions of their own, which V8 leaves alone until one of their exports is
 * called. `libraries` names those exports, which must be plain functions; importing another fails the build.
 */
export function deferredLibraries(libraries: Record<string, readonly string[]>, options: RolldownOptions): Plugin {
  const exportsOf = new Map<string, readonly string[]>();
  return {
    name: "deferred-libraries",
    async resolveId(source, importer) {
      const names = Object.hasOwn(libraries, source) && libraries[source];
      const resolved = names && (await this.resolve(source, importer));
      if (!resolved) return null;
      // Without this ending, the file's own would decide how the result is read.
      const id = `${PREFIX}${resolved.id}.mjs`;
      exportsOf.set(id, names);
      return id;
    },
    async load(id) {
      const names = exportsOf.get(id);
      if (!names) return null;
      const code = await bundled(id.slice(PREFIX.length, -".mjs".length), names, options);
      const calls = names.map(
        (name, index) =>
          `const call${index} = (...args) => (loaded ??= load({})).${name}(...args); export { call${index} as ${name} };`,
      );
      return `let loaded; function load(exports) { ${code}\n; return exports; }\n${calls.join("\n")}`;
    },
  };
}
