// Writes docs/translation.md from what the adapters do with sample events. Run it with `pnpm docs:translation`.
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import {
  type Abilities,
  type Action,
  type Adapter,
  type EventBody,
  type Place,
  planFor,
  type Step,
} from "@crosshook/core";
import { toolOf } from "@crosshook/core/adapter";
import { builtInAdapters } from "@crosshook/sdk/engine";
import { sampleCall, sampleEvents } from "@crosshook/sdk/manage";

export const PAGE: string = fileURLToPath(new URL("../docs/translation.md", import.meta.url));

const place: Place = { home: "/home", env: {}, folders: [], start: "/project" };
const path = "/project/file";
const shell: Action = { kind: "shell", command: "ls" };
const mcp: Action = { kind: "mcp", server: "server", tool: "tool", arguments: {} };
const subagent = { type: "explore" };
const tool = { name: "shell", input: {}, actions: [shell] };

const ACTIONS: Record<string, Action> = {
  "run a command": shell,
  "read a file": { kind: "read", path },
  "write a new file": { kind: "write", path, content: "" },
  "write over a file": { kind: "write", path: PAGE, content: "" },
  "edit a file": { kind: "edit", path, oldText: "a", newText: "b" },
  "delete a file": { kind: "delete", path },
  "search in files": { kind: "search", pattern: "a" },
  "list a folder": { kind: "list", path },
  "fetch a page": { kind: "fetch", url: "https://example.com" },
  "search the web": { kind: "webSearch", query: "a" },
  "start a subagent": { kind: "subagent", prompt: "a" },
  "call an MCP tool": mcp,
};

const EVENTS: Record<string, EventBody> = {
  "a session starts": { name: "SessionStart", source: "startup" },
  "a prompt is sent": { name: "UserPromptSubmit", prompt: "a" },
  "before a command": sampleCall(shell),
  "before an MCP call": sampleCall(mcp),
  "the user would be asked": { name: "PermissionRequest", tool },
  "a call was not permitted": { name: "PermissionDenied", tool },
  "after a command": sampleCall(shell, "a"),
  "after a command that exited 1": { name: "PostToolUseFailure", tool, error: "a", exitCode: 1 },
  "after an MCP call": sampleCall(mcp, "a"),
  "a tool failed": { name: "PostToolUseFailure", tool, error: "a" },
  "a turn is complete": { name: "Stop", loopCount: 0, lastMessage: "a" },
  "a turn failed": { name: "StopFailure", error: "unknown" },
  "a turn was interrupted": { name: "StopCancelled", reason: "user_interrupt" },
  "a subagent starts": { name: "SubagentStart", subagent },
  "a subagent is done": { name: "SubagentStop", subagent, loopCount: 0 },
  "before compaction": { name: "PreCompact", trigger: "manual" },
  "after compaction": { name: "PostCompact", trigger: "manual" },
  "a notification": { name: "Notification", type: "permission_prompt" },
  "a session ends": { name: "SessionEnd", reason: "other" },
};

const ABILITIES: Record<keyof Abilities, string> = {
  refuse: "refuse",
  ask: "ask",
  defer: "defer",
  allow: "approve",
  rewrite: "rewrite",
  context: "context",
  replace: "replace",
  stop: "end the turn",
  userMessage: "tell the user",
};

function stepsOf({ format, dialect }: Adapter, body: EventBody): readonly Step[] {
  const event = { ...body, session: { id: "a", cwd: place.start, roots: [place.start] } };
  const { context } = planFor({ format, dialect, hooks: [], settings: {} }, event, { lanes: [], place });
  return dialect.present(context, toolOf(event)?.actions[0]);
}

const code = (names: readonly (string | undefined)[], separator: string) =>
  [...new Set(names)].flatMap((name) => (name ? `\`${name}\`` : [])).join(separator);

function abilitiesOf(adapter: Adapter, body: EventBody): string {
  const all = sampleEvents(adapter, body, place).map((event) => adapter.host.abilities(event));
  const words = Object.entries(ABILITIES).filter(([key]) => all.some((can) => can[key as keyof Abilities]));
  return words.map(([, word]) => word).join(", ");
}

function table<T>(corner: string, rows: Record<string, T>, cell: (adapter: Adapter, row: T) => string): string {
  const line = (cells: readonly string[]) => `| ${cells.join(" | ")} |`;
  const body = Object.entries(rows).map(([label, row]) => [
    label,
    ...builtInAdapters.map((adapter) => cell(adapter, row) || "–"),
  ]);
  const head = [corner, ...builtInAdapters.map(({ title }) => title)];
  return [head, head.map(() => "---"), ...body.filter((cells) => cells.slice(1).some((text) => text !== "–"))]
    .map(line)
    .join("\n");
}

export function translationPage(): string {
  return `# What translates

Generated from the adapters by \`pnpm docs:translation\`. A hook runs under a host when both have an entry in the same row.

## Events

The events that a hook in each format gets, in order. An event that is not here reaches only its own format's hooks.

${table("when", EVENTS, (adapter, body) =>
  code(
    stepsOf(adapter, body).map(([view]) => view?.event),
    ", ",
  ),
)}

## Tools

The tool that a hook sees. Of several, it sees the first that its matcher selects. Any other tool keeps its name and input.

${table("action", ACTIONS, (adapter, action) => code(stepsOf(adapter, sampleCall(action))[0]?.map(({ tool }) => tool?.name) ?? [], " or "))}

## Answers

What each agent, as a host, can do with an outcome. An ask, a deferral or a rewrite that it cannot carry out refuses the
call; anything else that it cannot deliver is reported.

${table("when", EVENTS, abilitiesOf)}
`;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) writeFileSync(PAGE, translationPage());
