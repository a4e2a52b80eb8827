import { join } from "node:path";
import {
  asNumber,
  type CheckedEvent,
  type Checker,
  type DiscoveryContext,
  filesIn,
  type Hook,
  settingsFolders,
  strayFilesIn,
} from "../../adapter.ts";
import { howToRefuse } from "../answer.ts";
import { GROK_EVENTS, type GrokEventRules } from "../events.ts";
import { grokHome } from "../paths.ts";
import { missingPlugins } from "../plugins.ts";
import { configDocuments } from "../sources.ts";
import { GROK_ALIASES } from "../tools.ts";
import { isShellLine } from "../variables.ts";

/** What Grok itself sends. crosshook also lets `startup` and `resume` select a start, but Grok does not. */
const VALUES: Readonly<Record<string, readonly string[]>> = {
  SessionStart: ["new", "load"],
  PreCompact: ["manual", "auto"],
  PostCompact: ["manual", "auto"],
};

function describe(event: string, { matchOn }: GrokEventRules): CheckedEvent {
  return {
    matches: matchOn === undefined ? undefined : matchOn === "toolName" ? "tool" : (VALUES[event] ?? "text"),
    howToRefuse: howToRefuse(event),
    loopFlag: event.endsWith("Stop") ? "stopHookActive" : undefined,
  };
}

/** Grok runs the hooks of Claude's settings as if they were its own. Of a real Cursor file it loads nothing. */
function importLosses({ format, event, entry, handler, matcherText = "" }: Hook): string[] {
  if (format === "grok") return [];
  if (handler.type !== "command") return ["it is sent Grok's payload, without its headers"];
  const { command } = handler;
  const neverMatches = /mcp__/.test(matcherText) || (event === "SessionStart" && /startup|resume/.test(matcherText));
  return [
    "the script gets Grok's payload and tool names",
    ...["if", "async", "args", "onFailure"].filter((key) => entry[key]).map((key) => `"${key}" is ignored`),
    ...(neverMatches ? ["the matcher uses names that Grok does not"] : []),
    ...(isShellLine(command) || command.startsWith("/") ? [] : ["the script is looked for beside the settings file"]),
    ...(event === "PreToolUse" && asNumber(entry.timeout) === undefined ? ["it gets 5 seconds"] : []),
    ...(event === "SessionStart" || event === "UserPromptSubmit" ? ["its context is discarded"] : []),
  ];
}

function strayFiles(context: DiscoveryContext): ReturnType<Checker["strayFiles"]> {
  const folders = settingsFolders(grokHome, ".grok");
  const misnamed = folders(context)
    .flatMap((folder) =>
      [".jsonc", ".json5", ".toml"].flatMap((ending) => filesIn(join(folder, "hooks"), ending, context)),
    )
    .map((file) => ({ file, instead: file.replace(/\w+$/, "json") }));
  return [
    ...strayFilesIn(folders, ["hooks.json", "settings.json", "config.toml"], "hooks/hooks.json")(context),
    ...misnamed,
  ];
}

export const check: Checker = {
  events: Object.fromEntries(Object.entries(GROK_EVENTS).map(([event, rules]) => [event, describe(event, rules)])),
  keys: { group: ["matcher", "hooks"], handler: ["type", "command", "url", "timeout", "env"] },
  timeoutUnit: "seconds",
  tools: GROK_ALIASES,
  mcp: { pattern: /^(?!mcp__).+__./, example: "server__tool" },
  projectFolder: '"$GROK_WORKSPACE_ROOT"',
  fields: ["agentType"],
  refusals: () => [{ key: "decision", answer: { decision: "deny", reason: "No" } }],
  answerKeys: {
    rewrite: ["updatedInput"],
    context: ["additionalContext"],
    replace: ["updatedToolOutput", "updatedMCPToolOutput"],
  },
  strayFiles,
  missingPlugins: (context) => missingPlugins(configDocuments(context), context),
  ignoring(why) {
    if (why.includes("after they are reloaded")) return { kind: "harmless" };
    return why.includes("lookaround") ? { kind: "flaw", remedy: "List the tools that it should select." } : undefined;
  },
  importLosses,
};
