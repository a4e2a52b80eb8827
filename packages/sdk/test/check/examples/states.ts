import { grouped } from "../../../../../test/support/hook-files.ts";
import type { Scratch } from "../../../../../test/support/scratch.ts";
import { claude, cursor, type Examples, gate, grok, OK, SETTINGS } from "../support.ts";

const PLUGIN = { [SETTINGS]: { enabledPlugins: { "guard@market": true } } };
const install = (scratch: Scratch) => {
  scratch.write("~/plugin/hooks/hooks.json", grouped("Stop", [OK]));
  scratch.write("~/.claude/plugins/installed_plugins.json", {
    plugins: { "guard@market": [{ installPath: scratch.path("~/plugin") }] },
  });
};

// biome-ignore format: one example a line
export const states: Examples = {
  "runs-twice": [["Cursor keeps copies", "warning", "twice", cursor("stop", [OK, OK]), claude("Stop", [OK, OK])]],
  "switched-off": [
    ["disableAllHooks", "warning", "disableAllHooks", { ...gate(OK), "~/.claude/settings.json": { disableAllHooks: true } }, { ...gate(OK), "~/.claude/settings.json": { disableAllHooks: false } }],
    ["disabled-hooks", "warning", "crosshook enable", { ...grok("Stop", [OK]), "~/.grok/disabled-hooks": "project/hooks:stop[0].hooks[0]\n" }, { ...grok("Stop", [OK]), "~/.grok/disabled-hooks": "other\n" }],
  ],
  "missing-plugin": [
    ["Claude's", "warning", "guard@market", PLUGIN, { files: PLUGIN, prepare: install }],
    ["Grok's", "warning", '"guard"', { "~/.grok/config.toml": '[plugins]\nenabled = ["guard"]' }, { "~/.grok/config.toml": '[plugins]\nenabled = ["guard"]', "~/.grok/plugins/guard/hooks/hooks.json": grouped("Stop", [OK]) }],
  ],
  "untrusted-project": [["with hooks", "warning", "crosshook trust", { files: gate(OK), untrusted: true }, { files: { "~/.claude/settings.json": grouped("Stop", [OK]) }, untrusted: true }]],
};
