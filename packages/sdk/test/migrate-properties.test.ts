import { rmSync } from "node:fs";
import { type Action, type EventBody, execCallIn, planEvent, plannedHooks, resembling } from "@crosshook/core";
import { adapterNamed, builtInAdapters } from "@crosshook/sdk/engine";
import { migrate, sampleActions, sampleCallEvents, sampleEvents } from "@crosshook/sdk/manage";
import fc from "fast-check";
import { expect, test } from "vitest";
import { load } from "../../../test/support/engine.ts";
import { ALL_DIRECTIONS, DIRECTIONS, SOURCE_FILES } from "../../../test/support/migrated.ts";
import { bareEnv } from "../../../test/support/scratch.ts";
import { scratchForTest } from "../../../test/support/scratch-for-test.ts";

const PIECES = [
  "a",
  " ",
  "'",
  '"',
  "$",
  "$$",
  "$HOME",
  "${X}",
  "\\",
  "//",
  "/*",
  "*/",
  "\n",
  "\r",
  "\0",
  "!",
  "é",
  "😀",
  "\ud800",
  "--",
  "`",
];
const text = fc.string({ unit: fc.constantFrom(...PIECES), minLength: 1, maxLength: 8 });
const timeout = fc.integer({ min: 1, max: 900 });
const handler = (fields, required) => fc.record(fields, { requiredKeys: required, noNullPrototype: true });
const type = fc.constant("command");
const TOOL_MATCHERS = [
  undefined,
  "",
  "*",
  "Bash",
  "Edit|Write",
  "^(Read|Grep)$",
  "Shell",
  "run_shell_command|replace",
  "mcp__notes__save",
  "mcp__.*",
  "notes__save",
  "MCP:save",
  "e$",
  "rit.",
  "Custom",
];

const FORMATS = {
  claude: {
    events: ["PreToolUse", "PostToolUse", "PostToolUseFailure", "Stop", "SessionStart", "Notification", "TeammateIdle"],
    handler: handler(
      {
        type,
        command: text,
        timeout,
        args: fc.array(text),
        if: text,
        async: fc.boolean(),
        onFailure: fc.constant("block"),
      },
      ["type", "command"],
    ),
  },
  grok: {
    events: ["PreToolUse", "pre_tool_use", "afterFileEdit", "Stop", "StopCancelled", "UserPromptSubmit"],
    handler: fc.oneof(
      handler({ type, command: text, timeout, env: handler({ LEVEL: text }, []) }, ["type", "command"]),
      handler({ type: fc.constant("http"), url: text }, ["type", "url"]),
    ),
  },
  codex: {
    events: ["PreToolUse", "PostToolUse", "PermissionRequest", "Stop", "Interrupt", "SessionStart"],
    handler: handler({ type, command: text.map((line) => `x${line}`), timeout, statusMessage: text }, [
      "type",
      "command",
    ]),
  },
  gemini: {
    events: ["BeforeTool", "AfterTool", "BeforeAgent", "AfterAgent", "BeforeModel", "PreCompress"],
    handler: handler({ type, command: text, timeout, name: text, env: handler({ LEVEL: text }, []) }, [
      "type",
      "command",
    ]),
  },
  cursor: {
    events: [
      "preToolUse",
      "postToolUse",
      "beforeShellExecution",
      "beforeMCPExecution",
      "beforeReadFile",
      "afterFileEdit",
      "stop",
      "workspaceOpen",
    ],
    handler: handler({ type, command: text, timeout, failClosed: fc.boolean(), loop_limit: fc.constant(null) }, [
      "command",
    ]),
  },
};

function fileOf(format: string, hooks: readonly { event: string; matcher?: string; handler: object }[]) {
  const table = {};
  for (const { event, matcher, handler } of hooks)
    table[event] = [
      ...(table[event] ?? []),
      format === "cursor" ? { ...handler, matcher } : { matcher, hooks: [handler] },
    ];
  // Cursor would drop a file with a comment mark in a string.
  return JSON.stringify({ version: format === "cursor" ? 1 : undefined, hooks: table })
    .replaceAll("/", "\\/")
    .replaceAll("*", "\\u002a");
}

function run(scratch, from: string, to: string, scope: "user" | "project") {
  const here = { cwd: scratch.project, env: bareEnv(scratch.home), node: "/opt/node", script: "/opt/crosshook.cjs" };
  return migrate({ adapters: builtInAdapters, from, to, scope, move: true, ...here });
}

function clear(scratch) {
  for (const base of ["~/", ""])
    for (const name of Object.keys(FORMATS).map((format) => `.${format}`))
      rmSync(scratch.path(base + name), { recursive: true, force: true });
}

test.for(ALL_DIRECTIONS)("from $from to $to and back gives the original hooks", async ({ from, to }) => {
  const scratch = scratchForTest();
  const { events, handler } = FORMATS[from];
  const hook = fc.record({ event: fc.constantFrom(...events), matcher: fc.constantFrom(...TOOL_MATCHERS), handler });
  const hooks = fc.uniqueArray(hook, {
    minLength: 1,
    maxLength: 5,
    selector: (each) => each.handler.command ?? each.handler.url,
  });
  const declared = () =>
    load(scratch)
      .hooks.map(({ source, spelledEvent, matcherText, entry }) =>
        JSON.stringify([source.file, spelledEvent, matcherText, Object.entries(entry).sort()]),
      )
      .sort();

  await fc.assert(
    fc.asyncProperty(hooks, fc.constantFrom("user", "project"), async (list, scope) => {
      clear(scratch);
      scratch.write((scope === "user" ? "~/" : "") + SOURCE_FILES[from], fileOf(from, list));
      const before = declared();

      expect((await run(scratch, from, to, scope)).hooks).toHaveLength(list.length);
      const isDropped = ({ wrappedIn }) => /drops|does not start|skips a hook/.test(wrappedIn?.ignoredByAgent ?? "");
      expect(load(scratch).hooks.filter(isDropped)).toEqual([]);
      // By this test `exec` finds its own entries and their original, and with them whether it is disabled.
      for (const { wrappedIn, ...hook } of load(scratch).hooks.filter((each) => each.wrappedIn)) {
        const resembles = resembling(execCallIn(wrappedIn.handler).value.wrapped);
        expect([resembles(wrappedIn.entry), resembles(hook.entry)]).toEqual([true, true]);
      }
      await run(scratch, to, from, scope);

      expect(declared()).toEqual(before);
    }),
    { seed: 5, numRuns: 10 },
  );
});

test.for(DIRECTIONS)(
  "from $from to $to no native matcher keeps out a call that the hook selects",
  async ({ from, to }) => {
    const scratch = scratchForTest();
    const host = adapterNamed(to, builtInAdapters);
    const toolEvents = FORMATS[from].events.filter((event) => /tool|Shell|MCP|File/i.test(event));
    const all = toolEvents.flatMap((event) => TOOL_MATCHERS.map((matcher) => ({ event, matcher })));
    scratch.write("sample.txt", "hello");
    scratch.write(
      `~/${SOURCE_FILES[from]}`,
      fileOf(
        from,
        all.map((each, index) => ({ ...each, handler: { type: "command", command: `hook ${index}` } })),
      ),
    );
    const { lanes: originals, place } = load(scratch);
    const report = await run(scratch, from, to, "user");
    const { lanes } = load(scratch);
    const carried = new Set(report.hooks.flatMap(({ status, target }) => (status === "left-behind" ? [] : target)));
    const entries = lanes
      .flatMap(({ hooks }) => hooks)
      .flatMap((hook) =>
        hook.wrappedIn ? { ...hook.wrappedIn, id: hook.entry.command as string, state: "active" as const } : [],
      );
    const native = lanes.flatMap((lane) => (lane.format === to ? { ...lane, hooks: entries } : []));
    const actions: Action[] = [
      ...Object.values(sampleActions(scratch.project)),
      ...["save", "runShell", "Write"].map((tool): Action => ({ kind: "mcp", server: "notes", tool, arguments: {} })),
      ...["OverwriteAll", "ShellHistory"].map((name): Action => ({ kind: "other", name, input: {} })),
    ];

    let selected = 0;
    for (const body of actions.flatMap((action): EventBody[] => Object.values(sampleCallEvents(action)))) {
      const events = sampleEvents(host, body, place).filter((event) => !host.host.stage?.(event)?.leaveTo);
      const through = (some) => events.flatMap((event) => plannedHooks(planEvent(event, { lanes: some, place })));
      const wanted = new Set(through(originals).map(({ entry }) => entry.command as string));
      selected += wanted.size;
      expect(through(native).map(({ id }) => id)).toEqual(expect.arrayContaining([...wanted]));
      expect([...wanted].filter((command) => !carried.has(command))).toEqual([]);
    }
    expect(selected).toBeGreaterThan(50);
  },
);
