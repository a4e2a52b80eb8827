import { join } from "node:path";
import type { Installer } from "@crosshook/core/adapter";

export const install: Installer = {
  programs: ["cursor", "cursor-agent"],
  home: ({ home }) => join(home, ".cursor"),
};
