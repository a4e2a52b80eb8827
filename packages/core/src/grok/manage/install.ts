import { basename, dirname, join } from "node:path";
import { type DiscoveryContext, type Imports, type Installer, neutralEvents, valueAt } from "../../adapter.ts";
import { GROK_EVENTS, type GrokEvent, grokEventNamed } from "../events.ts";
import { INSTALL_MARK } from "../imports.ts";
import { bridgeFile, configFile, grokHome, switchIn } from "../paths.ts";

const VENDORS = ["claude", "cursor"];
const switchPath = (vendor: string) => ["compat", vendor, "hooks"];

/** What to do about the import of a vendor's files, if it is on. */
function remedyFor(vendor: string, context: DiscoveryContext): string | undefined {
  const variable = `GROK_${vendor.toUpperCase()}_HOOKS_ENABLED`;
  const forced = switchIn(context.env[variable]);
  if (forced !== undefined) return forced ? `Unset ${variable}, which turns Grok's own import on.` : undefined;
  const config = context.files.document(configFile(context))?.value;
  const isOff = valueAt(config, switchPath(vendor)) === false || valueAt(config, [`${vendor}_compat`, "imported"]);
  return isOff ? undefined : `Run "crosshook install grok", at user scope, which switches Grok's own import off.`;
}

const imports: Imports = {
  running:
    (context) =>
    ({ source, document, handler, spelledEvent, path }) => {
      const folder = dirname(source.file);
      const vendor = VENDORS.find((name) => basename(folder) === `.${name}`);
      const isRead = vendor && [context.home, context.gitRoot].includes(dirname(folder)) && document?.strict;
      // Grok takes only handlers that stand in a group, so it finds none in a real Cursor file.
      const isTaken = path?.at(-2) === "hooks" && grokEventNamed(spelledEvent);
      const runs = isRead && isTaken && (handler.type === "command" || handler.type === "http");
      return runs ? remedyFor(vendor, context) : undefined;
    },
  switches: (context) =>
    VENDORS.map((vendor) => ({ file: configFile(context), path: switchPath(vendor), mark: INSTALL_MARK })),
};

export const install: Installer = {
  programs: ["grok"],
  home: grokHome,
  sharedFiles: ["trusted_folders.toml", "disabled-hooks", "hooks-paths"],
  file(context, project) {
    if (project && context.gitRoot && project !== context.gitRoot)
      return {
        fault: `Grok reads a project's hooks only at its repository's root. Move them to ${context.gitRoot} first.`,
      };
    if (project && !context.gitRoot)
      return { fault: `Grok reads a project's hooks only in a git repository. Run "git init" in ${project} first.` };
    return { value: bridgeFile(project ? join(project, ".grok") : grokHome(context)) };
  },
  projectFolder: ".",
  sharesTrust: true,
  events: {
    ...neutralEvents(Object.keys(GROK_EVENTS) as GrokEvent[]),
    SessionStart: { stands: ["SessionStart"], loses: "Any context that it adds waits for a tool call" },
    UserPromptSubmit: {
      stands: ["UserPromptSubmit"],
      gate: true,
      loses: "Any context that it adds waits for a tool call",
    },
  },
  entry: (command, { timeoutS }) => ({ hooks: [{ type: "command", command, timeout: timeoutS }] }),
  imports,
  notes: () => ["A Grok session that is already open notices this once you reload its hooks in /hooks."],
};
