import { join } from "node:path";
import type { Migrator } from "../../adapter.ts";
import { grokHome } from "../paths.ts";
import { GROK_ALIASES } from "../tools.ts";

export const migrate: Migrator = {
  file({ scope, folder }, context) {
    if (scope === "local") return undefined;
    return join(scope === "user" ? grokHome(context) : join(folder, ".grok"), "hooks", "migrated.json");
  },
  handler: ({ command, timeoutS }) => ({ type: "command", command, timeout: timeoutS }),
  tools: Object.keys(GROK_ALIASES),
};
