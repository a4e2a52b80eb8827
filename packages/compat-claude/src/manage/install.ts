import { join } from "node:path";
import type { Installer } from "@crosshook/core/adapter";

export const install: Installer = {
  programs: ["claude"],
  home: ({ home, env }) => env.CLAUDE_CONFIG_DIR || join(home, ".claude"),
};
