import { fileURLToPath, pathToFileURL } from "node:url";
import { build } from "rolldown";

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

/** Bundles a program of this folder as a user would, so that no TypeScript loader weighs on it. Returns its path. */
export async function bundle(program: string, folder: string, minify = true): Promise<string> {
  const { output } = await build({
    input: here(program),
    platform: "node",
    tsconfig: here("../tsconfig.json"),
    resolve: { mainFields: ["module", "main"] },
    // The test support finds the built command from its own place in the repository.
    plugins: [
      {
        name: "own-url",
        transform: (code, id) =>
          id.includes("/test/support/") ? code.replaceAll("import.meta.url", JSON.stringify(pathToFileURL(id))) : null,
      },
    ],
    output: { dir: folder, format: "cjs", minify, entryFileNames: "[name].cjs", chunkFileNames: "[name]-[hash].cjs" },
  });
  return `${folder}/${output[0].fileName}`;
}
