import { type Action, dispatch, type EventBody, type Hook, isRefusal, type Lane, type Outcome } from "@crosshook/core";
import { adapterNamed, builtInAdapters } from "@crosshook/sdk/engine";
import { sampleCall, sampleEvents } from "@crosshook/sdk/manage";
import { hashOf } from "../../packages/compat-codex/src/review.ts";
import { crosshook } from "./cli.ts";
import { load, shell } from "./engine.ts";
import { flat, grouped, prints } from "./hook-files.ts";
import type { Env, Scratch } from "./scratch.ts";

export const FORMATS = ["claude", "cursor", "grok", "codex", "gemini"] as const;
export type Format = (typeof FORMATS)[number];

export const ALL_DIRECTIONS: { from: Format; to: Format }[] = FORMATS.flatMap((from) =>
  FORMATS.filter((to) => to !== from).map((to) => ({ from, to })),
);

const FEW = ["claude codex", "codex gemini", "gemini cursor"];

/** Each way between Claude Code, Cursor and Grok, and one to and from each other agent: for tests that start processes. */
export const DIRECTIONS: typeof ALL_DIRECTIONS = ALL_DIRECTIONS.filter(
  ({ from, to }) => !/codex|gemini/.test(from + to) || FEW.includes(`${from} ${to}`),
);

export const SOURCE_FILES = {
  claude: ".claude/settings.json",
  cursor: ".cursor/hooks.json",
  grok: ".grok/hooks/guard.json",
  codex: ".codex/hooks.json",
  gemini: ".gemini/settings.json",
};
export const TARGET_FILES = { ...SOURCE_FILES, grok: ".grok/hooks/migrated.json" };

/** A file with hooks on the format's gate before a shell command. */
export const shellGates = {
  claude: (...handlers: (string | object)[]) => grouped("PreToolUse", handlers, "Bash"),
  cursor: (...handlers: (string | object)[]) => flat("beforeShellExecution", handlers),
  grok: (...handlers: (string | object)[]) => grouped("PreToolUse", handlers, "run_terminal_command"),
  codex: (...handlers: (string | object)[]) => grouped("PreToolUse", handlers, "Bash"),
  gemini: (...handlers: (string | object)[]) => grouped("BeforeTool", handlers, "run_shell_command"),
};

const DIALECTS = {
  claude: {
    sign: '"tool_name":"Bash"',
    command: '"$CLAUDE_PROJECT_DIR"/.claude/guard.sh',
    script: ".claude/guard.sh",
    refusal: "echo 'The guard says no' >&2; exit 2",
  },
  cursor: {
    sign: '"hook_event_name":"beforeShellExecution"',
    command: ".cursor/guard.sh",
    script: ".cursor/guard.sh",
    refusal: prints({ permission: "deny", user_message: "The guard says no" }),
  },
  grok: {
    sign: '"toolName":"run_terminal_command"',
    command: "bin/guard.sh",
    script: ".grok/hooks/bin/guard.sh",
    refusal: prints({ decision: "deny", reason: "The guard says no" }),
  },
  codex: {
    sign: '"turn_id"',
    command: ".codex/guard.sh",
    script: ".codex/guard.sh",
    refusal: prints({ decision: "block", reason: "The guard says no" }),
  },
  gemini: {
    sign: '"tool_name":"run_shell_command"',
    command: "$GEMINI_PROJECT_DIR/.gemini/guard.sh",
    script: ".gemini/guard.sh",
    refusal: prints({ decision: "deny", reason: "The guard says no" }),
  },
};

/**
 * Writes a guard against the word "forbidden" that works only with its own agent's payload and rule for paths. It adds
 * a line to `~/runs` each time it is started.
 */
export function writeGuard(scratch: Scratch, format: Format, scope: "user" | "project"): void {
  const { sign, command, script, refusal } = DIALECTS[format];
  const base = scope === "user" ? "~/" : "";
  const body = `echo ran >> "$HOME/runs"\ncase "$(cat)" in *'${sign}'*forbidden*|*forbidden*'${sign}'*) ${refusal};; esac`;
  scratch.write(base + script, `#!/bin/sh\n${body}\n`);
  const fromHome = { cursor: "./guard.sh", grok: command }[format as string] ?? `"$HOME"/${script}`;
  scratch.write(base + SOURCE_FILES[format], shellGates[format](scope === "user" ? fromHome : command));
}

export const runsOf = (scratch: Scratch): number => (scratch.read("~/runs")?.split("\n").length ?? 1) - 1;

export async function migrate(scratch: Scratch, from: string, to: string, ...flags: string[]) {
  const { stdout, stderr, code } = await crosshook(scratch, [
    "migrate",
    "--from",
    from,
    "--to",
    to,
    "--json",
    ...flags,
  ]);
  return { ...(stdout && JSON.parse(stdout)), code, stderr };
}

/**
 * Plays an agent that has no bridge: it runs the `exec` entries of its own files as plain hooks, on each event that it
 * raises for one happening, until one is refused.
 */
export async function play(scratch: Scratch, host: string, what: EventBody | Action, env?: Env): Promise<Outcome[]> {
  const adapter = adapterNamed(host, builtInAdapters);
  const { lanes, place } = load(scratch, { env, trust: () => true });
  const entries = lanes
    .flatMap(({ hooks }) => hooks)
    .flatMap(({ wrappedIn, id }): Hook | [] =>
      wrappedIn?.format === host ? { ...wrappedIn, id, state: "active" } : [],
    );
  const lane = { ...(lanes.find(({ format }) => format === host) as Lane), hooks: entries };
  const outcomes: Outcome[] = [];
  for (const event of sampleEvents(adapter, "kind" in what ? sampleCall(what) : what, place)) {
    if (outcomes.some(({ decision }) => isRefusal(decision))) break;
    const runtime = { tools: adapter.host.tools, scratchFolder: () => scratch.tmp };
    outcomes.push(await dispatch(event, { lanes: [lane], place }, runtime));
  }
  return outcomes;
}

/** What `play` comes to. */
export async function decisionUnder(...args: Parameters<typeof play>): Promise<string> {
  return (await play(...args)).findLast(({ decision }) => decision !== "none")?.decision ?? "none";
}

/** What an agent sends before a command. */
export function payloadOf(scratch: Scratch, host: string, command: string) {
  const [event] = sampleEvents(adapterNamed(host, builtInAdapters), sampleCall(shell(command)), load(scratch).place);
  return event?.origin?.payload;
}

/** Approves crosshook's entries in the user's Codex file, as the user would in Codex. */
export function reviewInCodex(scratch: Scratch): void {
  const { hooks, ownEntries } = load(scratch);
  const entries = [...hooks.flatMap(({ wrappedIn }) => wrappedIn ?? []), ...ownEntries];
  const records = entries.flatMap((entry) => {
    const { format, source, event, path = [] } = entry;
    const key = [source.file, event.replace(/\B[A-Z]/g, "_$&").toLowerCase(), path.at(-3), path.at(-1)].join(":");
    return format === "codex" ? `[hooks.state.${JSON.stringify(key)}]\ntrusted_hash = "${hashOf(entry)}"\n` : [];
  });
  scratch.write("~/.codex/config.toml", records.join("\n"));
}
