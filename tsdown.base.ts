import type { UserConfig } from "tsdown";

/** The build of a library package: one ES module and one declaration file for each entry in `src/`. */
export function library(...entries: string[]): UserConfig {
  return {
    entry: entries.map((name) => `src/${name}.ts`),
    platform: "node",
    target: "node20",
    fixedExtension: false,
    dts: { oxc: true },
  };
}
