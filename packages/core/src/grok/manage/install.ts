import type { Installer } from "../../adapter.ts";
import { grokHome } from "../paths.ts";

export const install: Installer = {
  programs: ["grok"],
  home: grokHome,
};
