import { defineConfig } from "tsdown";
import { library } from "../../tsdown.base.ts";

export default defineConfig([
  library("index", "ai", "engine", "manage"),
  // A hook script starts on every event, so this entry is one file with no imports. It is built from the other packages'
  // sources, whose unused modules drop out whole.
  {
    ...library("serve"),
    dts: false,
    tsconfig: "../../tsconfig.json",
    // The build fails if an import drags in a library, such as a parser of hook files.
    deps: { alwaysBundle: [/./], onlyBundle: [] },
  },
  { ...library("serve"), dts: { oxc: true, emitDtsOnly: true } },
]);
