import { join } from "node:path";
import type { Migrator } from "@crosshook/core/adapter";
import { canRefuse, isStop } from "../events.ts";
import { CURSOR_TOOLS, REWRITABLE } from "../tools.ts";

export const migrate: Migrator = {
  file: ({ scope, folder }) => (scope === "local" ? undefined : join(folder, ".cursor", "hooks.json")),
  handler: ({ event, command, timeoutS, failClosed }) => ({
    command,
    timeout: timeoutS,
    failClosed: (failClosed && canRefuse(event)) || undefined,
    // The wrapped hook has its own format's limit, or none.
    loop_limit: isStop(event) ? null : undefined,
  }),
  tools: Object.keys({ ...CURSOR_TOOLS, ...REWRITABLE }),
};
