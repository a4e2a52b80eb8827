import { existsSync, mkdirSync, symlinkSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { flat, grouped } from "./hook-files.ts";
import type { Scratch } from "./scratch.ts";

const SDK = fileURLToPath(new URL("../../packages/sdk", import.meta.url));

/** Lets the scratch's scripts import the built SDK. */
export function linkSdk(scratch: Scratch): void {
  const scope = `${scratch.root}/node_modules/@crosshook`;
  mkdirSync(scope, { recursive: true });
  if (!existsSync(`${scope}/sdk`)) symlinkSync(SDK, `${scope}/sdk`);
}

/** Saves a hook script that imports the built SDK. `body` registers callbacks, and `before` runs ahead of that. */
export function servedScript(scratch: Scratch, body: string, before = ""): string {
  linkSdk(scratch);
  return scratch.write(
    "~/guard.mjs",
    `#!${process.execPath}
import { appendFileSync } from "node:fs";
import { allow, ask, block, context, defer, deny, replace, rewrite, serveHooks, stop, tell } from "@crosshook/sdk/serve";
const note = (value) => appendFileSync(${JSON.stringify(scratch.path("~/notes"))}, value + "\\n");
${before}
serveHooks(async (hooks) => {
${body}
});
`,
  );
}

const claudeNames = { start: "SessionStart", before: "PreToolUse", after: "PostToolUse", stop: "Stop" };

/** Each format's file for a user's hooks, and its names for the events. */
export const FORMATS = {
  grok: { file: "~/.grok/hooks/guard.json", shape: grouped, ...claudeNames },
  claude: { file: "~/.claude/settings.json", shape: grouped, ...claudeNames },
  codex: { file: "~/.codex/hooks.json", shape: grouped, ...claudeNames },
  cursor: {
    file: "~/.cursor/hooks.json",
    shape: flat,
    ...{ start: "sessionStart", before: "preToolUse", after: "postToolUse", stop: "stop" },
  },
  gemini: {
    file: "~/.gemini/settings.json",
    shape: grouped,
    ...{ start: "SessionStart", before: "BeforeTool", after: "AfterTool", stop: "AfterAgent" },
  },
};

/** Declares a command in a format's file: at a session's start, around each tool, at a stop, and on `more` events. */
export function declareIn(scratch: Scratch, format: keyof typeof FORMATS, command: string, ...more: string[]): void {
  const { file, shape, ...events } = FORMATS[format];
  // Cursor imports Claude's settings only if some group has a matcher.
  const files = [...Object.values(events), ...more].map((event) => shape(event, [command], ""));
  scratch.write(file, { ...files[0], hooks: Object.assign({}, ...files.map(({ hooks }) => hooks)) });
}
