import { join } from "node:path";
import { jsonReply } from "@crosshook/core/adapter";
import { fileIn } from "./sources.js";
import { TOOLS } from "./tables.js";

/** @type {import("@crosshook/core/adapter").Installer} */
export const install = {
  programs: ["pilot"],
  home: ({ home }) => join(home, ".pilot"),
  file: ({ home }, project) => ({ value: fileIn(project ?? home) }),
  skeleton: { version: 1 },
  projectFolder: ".",
  namesEvent: true,
  events: {
    preToolUse: { stands: ["PreToolUse"], gate: true },
    userPromptSubmitted: { stands: ["UserPromptSubmit"], loses: "Pilot lets no hook refuse a prompt" },
  },
  entry: (command, { timeoutS }) => ({ bash: command, timeoutSec: timeoutS }),
  // Pilot does not take exit 2 for a refusal.
  missing: (message, { refuses }) =>
    refuses ? jsonReply({ permissionDecision: "deny", permissionDecisionReason: message }) : undefined,
};

/** @type {import("@crosshook/core/adapter").Migrator} */
export const migrate = {
  file: ({ scope, folder }) => (scope === "local" ? undefined : fileIn(folder)),
  handler: ({ command, timeoutS }) => ({ bash: command, timeoutSec: timeoutS }),
  tools: Object.keys(TOOLS),
};
