import { describe, expect, test } from "vitest";
import { scratchForTest } from "../support/scratch-for-test.ts";
import { claude, codex, cursor, gemini, grok, hosts } from "./harness/index.ts";

const grouped = (commands) => ({
  hooks: Object.fromEntries(
    Object.entries(commands).map(([event, command]) => [event, [{ hooks: [{ type: "command", command }] }]]),
  ),
});
const flat = (commands) => ({
  version: 1,
  hooks: Object.fromEntries(Object.entries(commands).map(([event, command]) => [event, [{ command }]])),
});
const claudeLike = {
  shape: grouped,
  beforeShell: "PreToolUse",
  stop: "Stop",
  goOn: (reason) => ({ decision: "block", reason }),
  ask: { hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision: "ask" } },
};

/** Each host's own hook format. */
const FORMATS = {
  claude: { ...claudeLike, file: ".claude/settings.json" },
  grok: { ...claudeLike, file: ".grok/hooks/smoke.json" },
  codex: { ...claudeLike, file: ".codex/hooks.json" },
  gemini: {
    ...claudeLike,
    file: ".gemini/settings.json",
    beforeShell: "BeforeTool",
    stop: "AfterAgent",
    ask: { decision: "ask" },
  },
  cursor: {
    file: ".cursor/hooks.json",
    shape: flat,
    beforeShell: "beforeShellExecution",
    stop: "stop",
    goOn: (followup_message) => ({ followup_message }),
    ask: { permission: "ask" },
  },
};

const GUARD = "if grep -q forbidden; then echo 'The guard says no' >&2; exit 2; fi";
const print = (answer) => `echo '${JSON.stringify(answer)}'`;

/** A scratch with a script for each event, declared in the home (`~`) or in the project (`.`). */
function scratchWithHooks(host, scope, scripts) {
  const scratch = scratchForTest();
  const { file, shape } = FORMATS[host.name];
  const save = ([event, script]) => [event, scratch.write(`~/${event}.sh`, `#!/bin/sh\n${script}\n`)];
  scratch.write(`${scope}/${file}`, shape(Object.fromEntries(Object.entries(scripts).map(save))));
  return scratch;
}

describe.for(hosts)("$name", (host) => {
  const { beforeShell, stop, goOn } = FORMATS[host.name];

  test("its own guard refuses with a reason, a harmless call runs, and its stop gate keeps it working", async () => {
    const scratch = scratchWithHooks(host, ".", {
      [beforeShell]: GUARD,
      [stop]: `if mkdir "$HOME/gated" 2>/dev/null; then ${print(goOn("Run the tests first"))}; fi`,
    });

    const result = await host.run(scratch, {
      steps: [
        { shell: "echo ran > forbidden.txt" },
        { shell: "echo ran > harmless.txt" },
        { text: "All finished" },
        { shell: "echo ran > tests.txt" },
      ],
    });

    expect(["forbidden.txt", "harmless.txt", "tests.txt"].map(scratch.read)).toEqual([undefined, "ran\n", "ran\n"]);
    expect(result.modelSaw).toContain("The guard says no");
    expect(result.modelSaw).toContain("Run the tests first");
    expect(result.modelSaw).not.toContain("All finished");
    expect(result.userSaw).toContain("All finished");
    expect(result).toMatchObject({ exitCode: 0, turns: 5, asked: false });
    expect(result.requestTimes).toHaveLength(5);
  });

  test("it reads, writes and runs commands in the folder where it starts, with the given environment", async () => {
    const scratch = scratchForTest();
    scratch.write("app/notes.txt", "A line of notes\n");
    scratch.write("app/lib/index.js", "");

    const result = await host.run(scratch, {
      cwd: "app",
      env: { GREETING: "hello" },
      steps: [
        { read: "notes.txt" },
        { write: "a.txt", content: "a\n" },
        { patch: { "b.txt": "b\n", "c.txt": "c\n" } },
        { shell: 'echo "$GREETING $HOME" > env.txt', cwd: "lib" },
      ],
    });

    expect(result.modelSaw).toContain("A line of notes");
    expect(["app/a.txt", "app/b.txt", "app/c.txt"].map(scratch.read)).toEqual(["a\n", "b\n", "c\n"]);
    expect(scratch.read("app/lib/env.txt")).toBe(`hello ${scratch.home}\n`);
    expect(result.turns).toBe(host === codex ? 5 : 6);
  });

  test("with its permission prompt in force, it asks and the declined command does not run", async () => {
    const scratch = scratchForTest();
    const result = await host.run(scratch, { permissions: "prompt", steps: [{ shell: "echo ran > a.txt" }] });
    expect(result.asked).toBe(true);
    expect(scratch.read("a.txt")).toBeUndefined();
  });
});

// Codex has no such answer. Grok heeds it only with its prompt in force, where it lets `touch` through unasked.
test.for([claude, grok, cursor, gemini])("$name asks when its own hook says so", async (host) => {
  const { beforeShell, ask } = FORMATS[host.name];
  const scratch = scratchWithHooks(host, "~", { [beforeShell]: print(ask) });
  const permissions = host === grok ? "prompt" : "bypass";
  const result = await host.run(scratch, { permissions, steps: [{ shell: "touch a.txt" }] });
  expect(result.asked).toBe(true);
  expect(scratch.read("a.txt")).toBeUndefined();
});

// A headless Claude runs them regardless.
test.for([grok, cursor, codex, gemini])("$name skips the hooks of an untrusted project", async (host) => {
  const scratch = scratchWithHooks(host, ".", { [FORMATS[host.name].beforeShell]: GUARD });
  await host.run(scratch, { trusted: false, steps: [{ shell: "echo ran > forbidden.txt" }] });
  expect(scratch.read("forbidden.txt")).toBe("ran\n");
});

test.for([claude, grok, gemini])("$name shows the user why a hook failed", async (host) => {
  const scratch = scratchWithHooks(host, "~", { [FORMATS[host.name].beforeShell]: "echo 'It broke' >&2; exit 1" });
  const result = await host.run(scratch, { steps: [{ shell: "true" }] });
  expect(result.userSaw).toContain("It broke");
  expect(result.modelSaw).not.toContain("It broke");
});

test.for([claude, grok, gemini])("$name shows the user a hook's message", async (host) => {
  const scratch = scratchWithHooks(host, "~", { [FORMATS[host.name].beforeShell]: print({ systemMessage: "A note" }) });
  expect((await host.run(scratch, { steps: [{ shell: "true" }] })).userSaw).toContain("A note");
});

test("cursor counts its follow-ups, and stops at the default limit", async () => {
  const scratch = scratchWithHooks(cursor, "~", {
    stop: `grep -o '"loop_count":[0-9]*' | cut -d: -f2 >> "$HOME/counts"; ${print({ followup_message: "Again" })}`,
  });
  expect((await cursor.run(scratch)).turns).toBe(6);
  expect(scratch.read("~/counts")).toBe("0\n1\n2\n3\n4\n");
});

test("cursor plays its other tools through their hooks", async () => {
  const scratch = scratchWithHooks(cursor, "~", {
    postToolUse: `grep -o '"tool_name":"[^"]*' | cut -d'"' -f4 >> "$HOME/tools"`,
  });
  scratch.write("old.txt", "");
  const steps = [
    { delete: "old.txt" },
    { list: "." },
    { grep: "needle" },
    { fetch: "http://127.0.0.1/" },
    { mcp: { server: "notes", tool: "save", input: { title: "a" }, result: "Saved the note" } },
  ];
  const result = await cursor.run(scratch, { steps: steps.map((step) => ({ cursor: step })) });
  expect(scratch.read("~/tools")).toBe("Delete\nList\nGrep\nFetch\nMCP:save\n");
  expect(scratch.read("old.txt")).toBeUndefined();
  expect(result.modelSaw).toContain("Saved the note");
});
