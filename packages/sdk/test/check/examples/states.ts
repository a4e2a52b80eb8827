import { claude as claudeAdapter } from "@crosshook/compat-claude";
import type { Adapter } from "@crosshook/core";
import { grouped } from "../../../../../test/support/hook-files.ts";
import type { Scratch } from "../../../../../test/support/scratch.ts";
import { claude, type Examples, gate, grok, OK, SETTINGS, type Setup } from "../support.ts";

const PLUGIN = { [SETTINGS]: { enabledPlugins: { "guard@market": true } } };
const install = (scratch: Scratch) => {
  scratch.write("~/plugin/hooks/hooks.json", grouped("Stop", [OK]));
  scratch.write("~/.claude/plugins/installed_plugins.json", {
    plugins: { "guard@market": [{ installPath: scratch.path("~/plugin") }] },
  });
};

/** An agent that reads Claude's files, counts in milliseconds, and runs only the hooks that are marked as approved. */
const wary: Adapter = {
  ...claudeAdapter,
  discover(context) {
    const { hooks } = claudeAdapter.discover(context);
    return { hooks: hooks.map((hook) => (hook.entry.approved ? hook : { ...hook, ignoredByAgent: "it is new" })) };
  },
  async manage() {
    const check = (await claudeAdapter.manage?.())?.check;
    const ignoring = () => ({ kind: "approval", remedy: "Approve it." }) as const;
    return { check: check && { ...check, timeoutUnit: "milliseconds", ignoring } };
  },
};
export const underWary = (keys: object): Setup => ({
  adapters: [wary],
  files: claude("Stop", [{ command: OK, ...keys }]),
});

// biome-ignore format: one example a line
export const states: Examples = {
  "switched-off": [
    ["disableAllHooks", "warning", "disableAllHooks", { ...gate(OK), "~/.claude/settings.json": { disableAllHooks: true } }, { ...gate(OK), "~/.claude/settings.json": { disableAllHooks: false } }],
    ["disabled-hooks", "warning", "crosshook enable", { ...grok("Stop", [OK]), "~/.grok/disabled-hooks": "project/hooks:stop[0].hooks[0]\n" }, { ...grok("Stop", [OK]), "~/.grok/disabled-hooks": "other\n" }],
  ],
  "missing-plugin": [
    ["Claude's", "warning", "guard@market", PLUGIN, { files: PLUGIN, prepare: install }],
    ["Grok's", "warning", '"guard"', { "~/.grok/config.toml": '[plugins]\nenabled = ["guard"]' }, { "~/.grok/config.toml": '[plugins]\nenabled = ["guard"]', "~/.grok/plugins/guard/hooks/hooks.json": grouped("Stop", [OK]) }],
  ],
  "not-checked": [
    [
      "an adapter without a checker",
      "warning",
      "its 1 hook could not be examined",
      { adapters: [{ ...claudeAdapter, manage: undefined }], files: gate("./absent.sh") },
      { adapters: [{ ...claudeAdapter, manage: undefined }], files: {} },
    ],
  ],
  "awaiting-approval": [["a new hook", "warning", "Approve it", underWary({}), underWary({ approved: true })]],
  "untrusted-project": [["with hooks", "warning", "crosshook trust", { files: gate(OK), untrusted: true }, { files: { "~/.claude/settings.json": grouped("Stop", [OK]) }, untrusted: true }]],
};
