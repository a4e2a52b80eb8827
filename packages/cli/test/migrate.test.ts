import { rmSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { crosshook, crosshookJson } from "../../../test/support/cli.ts";
import { load, shell } from "../../../test/support/engine.ts";
import { flat, grouped } from "../../../test/support/hook-files.ts";
import { linkCli, snapshot } from "../../../test/support/installed.ts";
import {
  DIRECTIONS,
  decisionUnder,
  migrate,
  payloadOf,
  runsOf,
  SOURCE_FILES,
  shellGates,
  TARGET_FILES,
  writeGuard,
} from "../../../test/support/migrated.ts";
import { scratchForTest } from "../../../test/support/scratch-for-test.ts";

const { claude: CLAUDE, cursor: CURSOR } = SOURCE_FILES;

function scratchWith(files) {
  const scratch = scratchForTest();
  for (const [file, content] of Object.entries(files)) scratch.write(file, content as object);
  return scratch;
}

const json = (scratch, file: string) => JSON.parse(scratch.read(file));
const commandsIn = (scratch, file: string) => [
  ...new Set(
    load(scratch).hooks.flatMap(({ source, entry }) => (source.file === scratch.path(file) ? entry.command : [])),
  ),
];
const placeholders = (scratch) =>
  load(scratch)
    .ownEntries.filter(({ matcherText }) => matcherText)
    .map(({ entry }) => entry.command);

describe.for(DIRECTIONS)("from $from to $to", ({ from, to }) => {
  test("the target keeps its own hooks, a second run changes nothing, and a third follows the source", async () => {
    const scratch = scratchWith({
      [SOURCE_FILES[from]]: shellGates[from]("./a.sh", "./b.sh"),
      [TARGET_FILES[to]]: shellGates[to]("./own.sh"),
    });
    expect(await migrate(scratch, from, to)).toMatchObject({ code: 0, ok: true });
    expect(commandsIn(scratch, TARGET_FILES[to]).sort()).toEqual(["./a.sh", "./b.sh", "./own.sh"]);
    expect(scratch.read(TARGET_FILES[to])).not.toContain(scratch.root);
    expect(await migrate(scratch, from, to)).toMatchObject({ changes: [] });

    scratch.write(SOURCE_FILES[from], shellGates[from]("./a.sh", "./c.sh"));

    expect(await migrate(scratch, from, to)).toMatchObject({ removed: [{ target: "./b.sh" }] });
    expect(commandsIn(scratch, TARGET_FILES[to]).sort()).toEqual(["./a.sh", "./c.sh", "./own.sh"]);
  });

  test("moved hooks outlast later runs, also when the source gets new ones", async () => {
    const scratch = scratchWith({
      [SOURCE_FILES[from]]: shellGates[from]("./a.sh"),
      [`~/${SOURCE_FILES[from]}`]: shellGates[from]("./mine.sh"),
    });
    await migrate(scratch, from, to, "--move");
    expect(commandsIn(scratch, SOURCE_FILES[from])).toEqual([]);
    expect(await migrate(scratch, from, to, "--move")).toMatchObject({ scope: "project", changes: [] });

    scratch.write(SOURCE_FILES[from], shellGates[from]("./b.sh"));
    await migrate(scratch, from, to);

    expect(commandsIn(scratch, TARGET_FILES[to])).toEqual(["./a.sh", "./b.sh"]);
  });
});

test.for([
  [
    "claude",
    "cursor",
    grouped("PreToolUse", ["x y"], "Bash"),
    { preToolUse: "Shell", beforeShellExecution: undefined },
  ],
  ["claude", "cursor", grouped("PreToolUse", ["x y"], "mcp__notes__save"), { beforeMCPExecution: "MCP:save" }],
  ["claude", "grok", grouped("PreToolUse", ["x y"], "^Bash$"), { PreToolUse: "run_terminal_command|monitor" }],
  ["claude", "grok", grouped("PreToolUse", ["x y"], "Edit"), { PreToolUse: "write|search_replace|hashline_edit" }],
  ["claude", "grok", grouped("PreToolUse", ["x y"]), { PreToolUse: undefined }],
  [
    "cursor",
    "claude",
    flat("beforeShellExecution", [{ command: "x", matcher: "rm " }]),
    { PreToolUse: "Bash|PowerShell|Monitor" },
  ],
  ["cursor", "claude", flat("beforeMCPExecution", ["x"]), { PreToolUse: "mcp__.*__.*" }],
  ["cursor", "grok", flat("stop", ["x"]), { Stop: undefined, StopFailure: undefined, StopCancelled: undefined }],
  ["claude", "codex", grouped("PreToolUse", ["x y"], "Read|Edit"), { PreToolUse: "view_image|apply_patch" }],
  ["claude", "gemini", grouped("PreCompact", ["x y"]), { PreCompress: "manual" }],
  ["grok", "cursor", grouped("UserPromptSubmit", ["x y"]), { beforeSubmitPrompt: undefined }],
] as const)("%s to %s finds the nearest events and matchers (%#)", async ([from, to, file, expected]) => {
  const scratch = scratchWith({ [SOURCE_FILES[from]]: file });
  await migrate(scratch, from, to);

  const entries = load(scratch)
    .lanes.flatMap(({ hooks }) => hooks)
    .flatMap(({ wrappedIn }) => (wrappedIn ? [[wrappedIn.event, wrappedIn.matcherText]] : []));
  expect(Object.fromEntries(entries)).toStrictEqual(expected);
});

test("each hook is exact, degraded or left behind, and only a guard left behind fails the command", async () => {
  const hooks = {
    ...grouped("PreToolUse", ["./shell.sh"], "Bash").hooks,
    ...grouped("PreCompact", ["./compact.sh"]).hooks,
    ...grouped("Notification", ["./bell.sh"]).hooks,
  };
  const scratch = scratchWith({ [CLAUDE]: { hooks } });
  expect(await migrate(scratch, "claude", "cursor")).toMatchObject({
    code: 0,
    hooks: [
      { status: "exact", reasons: [] },
      { status: "degraded", reasons: ["it cannot refuse"] },
      { status: "left-behind", guard: false, reasons: ["Cursor has no event like Notification"] },
    ],
  });

  const stop = { Stop: [{ hooks: [{ type: "prompt", prompt: "Done?" }] }] };
  scratch.write(CLAUDE, { hooks: { ...hooks, ...stop } });
  const { code, stdout } = await crosshook(scratch, ["migrate", "--from", "claude", "--to", "cursor", "--move"]);

  expect(code).toBe(1);
  expect(stdout).toContain("1 guard will not guard under cursor");
  expect(Object.keys(json(scratch, CLAUDE).hooks)).toEqual(["Notification", "Stop"]);
});

test.for(["cursor", "grok"])("a personal hook never reaches %s's committed file, even as a placeholder", async (to) => {
  const scratch = scratchWith({
    [CLAUDE]: shellGates.claude("./shared.sh"),
    ".claude/settings.local.json": shellGates.claude("./personal.sh"),
  });

  const report = await migrate(scratch, "claude", to, "--exclusive");

  expect(report).toMatchObject({ code: 1, hooks: [{ status: "exact" }, { status: "left-behind", guard: true }] });
  expect(scratch.read(TARGET_FILES[to])).not.toContain("personal");
});

test("plugins, front matter and permission rules are named", async () => {
  const scratch = scratchForTest();
  scratch.write("~/.claude/settings.json", {
    enabledPlugins: { "kit@m": true },
    permissions: { deny: ["Bash(rm *)"], ask: ["Edit"] },
  });
  scratch.write("~/.claude/plugins/installed_plugins.json", {
    version: 2,
    plugins: { "kit@m": [{ scope: "user", installPath: scratch.path("~/kit") }] },
  });
  scratch.write("~/kit/hooks/hooks.json", shellGates.claude("./kit.sh"));
  scratch.write("~/.claude/skills/a/SKILL.md", "---\nname: a\nhooks:\n  Stop: []\n---\n");
  scratch.write("~/.claude/agents/b.md", "---\nname: b\n---\nhooks: are only mentioned\n");

  const { uncarried } = await migrate(scratch, "claude", "cursor");

  expect(uncarried.map(({ message }) => message)).toEqual(
    ["crosshook install cursor", "permissions.deny", "permissions.ask", "front matter"].map((text) =>
      expect.stringContaining(text),
    ),
  );
});

describe("the target's own import", () => {
  test("is silenced in Cursor for a user's hook, until the hook leaves the source", async () => {
    const scratch = scratchWith({ [`~/${CLAUDE}`]: shellGates.claude("./a.sh", "./b.sh") });
    expect((await migrate(scratch, "claude", "cursor")).hooks.map(({ twice }) => twice)).toEqual([
      undefined,
      undefined,
    ]);
    expect(placeholders(scratch)).toEqual(["./a.sh", "./b.sh"]);

    scratch.write(`~/${CLAUDE}`, shellGates.claude("./a.sh"));
    await migrate(scratch, "claude", "cursor");
    expect(placeholders(scratch)).toEqual(["./a.sh"]);

    await migrate(scratch, "claude", "cursor", "--move");
    expect(placeholders(scratch)).toEqual([]);
  });

  test("is silenced in a project only with --exclusive, which the report points to", async () => {
    const scratch = scratchWith({ [CLAUDE]: shellGates.claude("./a.sh") });
    expect((await migrate(scratch, "claude", "cursor")).hooks[0].twice).toContain("--move or --exclusive");
    expect(placeholders(scratch)).toEqual([]);

    expect((await migrate(scratch, "claude", "cursor", "--exclusive")).hooks[0].twice).toBeUndefined();
    expect(placeholders(scratch)).toEqual(["./a.sh"]);
  });

  test("is not silenced where that would also silence a hook that stays behind", async () => {
    const scratch = scratchWith({
      [CLAUDE]: shellGates.claude("./a.sh"),
      ".claude/settings.local.json": grouped("PreToolUse", ["./a.sh"], "Write"),
    });
    await migrate(scratch, "claude", "cursor", "--exclusive");
    expect(placeholders(scratch)).toEqual([]);
  });

  test("stays on in Grok", async () => {
    const scratch = scratchWith({ [`~/${CLAUDE}`]: shellGates.claude("./a.sh") });
    expect((await migrate(scratch, "claude", "grok")).hooks[0].twice).toContain("Use --move.");
    expect(scratch.read("~/.grok/config.toml")).toBeUndefined();
  });

  test("gets one placeholder from the bridge and the migration together", async () => {
    const scratch = scratchWith({ [`~/${CLAUDE}`]: shellGates.claude("./a.sh") });
    await crosshook(scratch, ["install", "cursor"]);
    await migrate(scratch, "claude", "cursor");
    expect(placeholders(scratch)).toEqual(["./a.sh"]);
    expect(await migrate(scratch, "claude", "cursor")).toMatchObject({ changes: [] });
  });
});

test.for([undefined, "{ broken", "{}"])("a source that is given up (%s) disarms no migrated guard", async (text) => {
  const scratch = scratchWith({ [CLAUDE]: shellGates.claude("./a.sh") });
  await migrate(scratch, "claude", "cursor");
  if (text) scratch.write(CLAUDE, text);
  else rmSync(scratch.path(CLAUDE));

  const report = await migrate(scratch, "claude", "cursor");

  expect(report).toMatchObject({ changes: [], code: text === "{ broken" ? 1 : 0 });
  expect(report.problems.at(-1).message).toContain("the entry stays");
});

test.for([
  ["would drop", '{\n  // mine\n  "hooks": {}\n}', "settings.json:2 was left alone"],
  ["has switched off", '{ "disableAllHooks": true }', "disableAllHooks"],
])("nothing is moved into a file that its agent %s", async ([, text, cause]) => {
  const scratch = scratchWith({ [CURSOR]: shellGates.cursor("./a.sh"), [CLAUDE]: text });
  const before = snapshot(scratch);

  expect(await migrate(scratch, "cursor", "claude", "--move")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(cause as string),
  });
  expect(snapshot(scratch)).toEqual(before);
});

test("a project's broken file is an error, and no reason to move the user's hooks in its place", async () => {
  const scratch = scratchWith({ [CLAUDE]: '{ "hooks": ', [`~/${CLAUDE}`]: shellGates.claude("./mine.sh") });

  expect(await migrate(scratch, "claude", "cursor", "--move")).toMatchObject({
    code: 1,
    scope: "project",
    changes: [],
    problems: [{ severity: "error", file: scratch.path(CLAUDE) }],
  });
});

test("a source that is switched off afterwards leaves its entries running, and the report says so", async () => {
  const scratch = scratchWith({ [`~/${CLAUDE}`]: shellGates.claude("exit 2") });
  await migrate(scratch, "claude", "grok");
  scratch.write(`~/${CLAUDE}`, { disableAllHooks: true, ...shellGates.claude("exit 2") });

  const { hooks } = await migrate(scratch, "claude", "grok");

  expect(hooks[0].reasons).toEqual([expect.stringContaining("stays, and runs under Grok")]);
  expect(await decisionUnder(scratch, "grok", shell("ls"))).toBe("deny");
});

test("a dry run shows the diff and writes nothing", async () => {
  const scratch = scratchWith({ [CLAUDE]: shellGates.claude("./a.sh") });
  const before = snapshot(scratch);

  const { stdout } = await crosshook(scratch, ["migrate", "--from", "claude", "--to", "grok", "--move", "--dry-run"]);

  expect(stdout).toMatch(/^\+.*exec --host grok.*\.\/a\.sh/m);
  expect(stdout).toMatch(/^-.*"command": "\.\/a\.sh"/m);
  expect(snapshot(scratch)).toEqual(before);
});

test("a hook goes on to a third agent in one wrapper, and from there home", async () => {
  const original = shellGates.grok("bin/a.sh");
  const scratch = scratchWith({ [SOURCE_FILES.grok]: original });
  await migrate(scratch, "grok", "claude", "--move");
  await migrate(scratch, "claude", "cursor", "--move");
  expect(load(scratch).hooks[0]).toMatchObject({
    format: "grok",
    handler: { command: "bin/a.sh" },
    wrappedIn: { format: "cursor" },
  });

  await migrate(scratch, "cursor", "grok", "--move");

  expect(json(scratch, SOURCE_FILES.grok)).toEqual(original);
  expect([scratch.read(CLAUDE), scratch.read(CURSOR)]).toEqual([undefined, undefined]);
});

test("copies outlast a move of their originals to a third agent, even of one that was edited first", async () => {
  const hooksOf = (...gates: string[]) => ({
    version: 1,
    hooks: { ...shellGates.cursor(...gates).hooks, ...flat("afterAgentThought", ["./stays.sh"]).hooks },
  });
  const scratch = scratchWith({ [CURSOR]: hooksOf("./a.sh", "./b.sh") });
  await migrate(scratch, "cursor", "grok");
  scratch.write(CURSOR, hooksOf("./a.sh", "./b.sh --strict"));
  await migrate(scratch, "cursor", "claude", "--move");

  expect(await migrate(scratch, "cursor", "grok")).toMatchObject({
    removed: [],
    changes: [],
    problems: [{ severity: "warning", message: expect.stringContaining("the entry stays") }],
    notes: [expect.stringMatching(/^2 hooks moved to .*--from claude/)],
  });
});

test("groups come back whole and with their keys, also by way of a third agent", async () => {
  const [group] = shellGates.gemini("./a.sh", "./b.sh").hooks.BeforeTool;
  const original = {
    hooks: { BeforeTool: [{ ...group, sequential: true }, ...shellGates.gemini("./c.sh").hooks.BeforeTool] },
  };
  const scratch = scratchWith({ [SOURCE_FILES.gemini]: original });

  await migrate(scratch, "gemini", "cursor", "--move");
  await migrate(scratch, "cursor", "claude", "--move");
  await migrate(scratch, "claude", "gemini", "--move");

  expect(json(scratch, SOURCE_FILES.gemini)).toEqual(original);
});

test("a project's entry cannot be unwrapped into a file outside the project", async () => {
  const line = "crosshook exec --host cursor --from claude --file '~/.claude/settings.json' --on Stop -- ./a.sh";
  const scratch = scratchWith({ [CURSOR]: flat("stop", [line]) });

  const { changes } = await migrate(scratch, "cursor", "claude");

  expect(changes.map(({ file }) => file)).toEqual([scratch.path(CLAUDE)]);
});

describe("--verify", () => {
  const guardAgainstForce = shellGates.claude("if grep -q -e --force; then echo no >&2; exit 2; fi");

  test("runs nothing and writes nothing in an untrusted project", async () => {
    const scratch = scratchForTest();
    writeGuard(scratch, "claude", "project");

    expect(await migrate(scratch, "claude", "cursor", "--verify")).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("crosshook trust"),
    });
    expect([runsOf(scratch), scratch.read(CURSOR)]).toEqual([0, undefined]);
  });

  test.for(["cursor", "grok", "codex", "gemini"])(
    "says that it runs hooks, and shows that both refuse alike under %s",
    async (to) => {
      const scratch = scratchWith({ [`~/${CLAUDE}`]: guardAgainstForce });

      const { code, stderr, hooks } = await migrate(scratch, "claude", to, "--verify", "--dry-run");

      expect({ code, stderr }).toEqual({ code: 0, stderr: expect.stringContaining("runs 1 hook for real") });
      expect(hooks[0].verified).toContainEqual({
        event: expect.stringContaining("--force"),
        original: "deny",
        migrated: "deny",
        result: "same",
      });
    },
  );

  test("keeps the source when the entries cannot find crosshook, and moves it once they can", async () => {
    const scratch = scratchWith({ [CLAUDE]: guardAgainstForce });
    scratch.trust();
    const args = ["migrate", "--from", "claude", "--to", "grok", "--verify", "--move"];
    const { code, stdout } = await crosshook(scratch, args, { env: { PATH: "/bin" } });
    expect({ code, stdout }).toEqual({ code: 1, stdout: expect.stringContaining("deny, now none") });
    expect(json(scratch, CLAUDE)).toEqual(guardAgainstForce);
    expect(scratch.read(TARGET_FILES.grok)).not.toContain("--source moved");

    linkCli(scratch, "node_modules/.bin");
    expect(await crosshook(scratch, args)).toMatchObject({ code: 0 });
    expect(json(scratch, CLAUDE)).toEqual({});
    expect(scratch.read(TARGET_FILES.grok)).toContain("--source moved");
  });

  test("also sends the events that any agent has recorded, if the hook selects them", async () => {
    const scratch = scratchWith({ [`~/${CLAUDE}`]: shellGates.claude("if grep -q 'drop table'; then exit 2; fi") });
    await crosshook(scratch, ["log", "--record", "on"]);
    await crosshook(scratch, ["run", "--host", "grok"], {
      input: payloadOf(scratch, "grok", "psql -c 'drop table a'"),
    });
    const { stdout: logged } = await crosshook(scratch, ["log", "--json"]);

    const { hooks } = await migrate(scratch, "claude", "cursor", "--verify");

    expect(hooks[0].verified.filter(({ original }) => original === "deny")).toEqual([
      { event: expect.stringContaining("recorded event"), original: "deny", migrated: "deny", result: "same" },
    ]);
    expect((await crosshook(scratch, ["log", "--json"])).stdout).toBe(logged);
  });

  test("finds a refusal that the target cannot carry out, and compares context", async () => {
    const hooks = {
      ...grouped("PreCompact", ["exit 2"], "auto").hooks,
      ...grouped("UserPromptSubmit", ["echo hi"]).hooks,
    };
    const scratch = scratchWith({ [`~/${CLAUDE}`]: { hooks } });

    expect(await migrate(scratch, "claude", "cursor", "--verify")).toMatchObject({
      code: 1,
      hooks: [
        { verified: [{ original: "block", migrated: "none", result: "different" }] },
        { verified: [{ original: "none+context", migrated: "none+context", result: "same" }] },
      ],
    });
  });

  test.for([
    ["alike", '"ls"', "same"],
    ["by what only one agent sends", '"ls \\(env.CURSOR_VERSION)"', "different"],
    ["anew each time", '"ls \\(now)"', "same"],
  ])("compares the text of a hook that rewrites %s", async ([, text, result]) => {
    const answer = `{hookSpecificOutput: {hookEventName: "PreToolUse", updatedInput: {command: ${text}}}}`;
    const scratch = scratchWith({ [`~/${CLAUDE}`]: shellGates.claude(`jq -n '${answer}'`) });

    const { hooks } = await migrate(scratch, "claude", "cursor", "--verify");

    const original = `none+rewrite${result === "same" ? "" : ' {"command":"ls null"}'}`;
    expect(hooks[0].verified[0]).toMatchObject({ original, result });
  });

  test.for([
    ["claude", "cursor", grouped("PreToolUse", ["exit 2"], "mcp__notes__.*")],
    ["claude", "grok", shellGates.claude({ command: "exit 2", if: "Bash(terraform apply:*)" })],
    ["claude", "grok", grouped("PreToolUse", [{ command: "exit 2", if: "Edit(src/**/*.ts)" }], "Edit")],
    ["cursor", "claude", shellGates.cursor({ command: "exit 2", matcher: "^(curl|wget)\\s+" })],
  ] as const)(
    "tries a narrow guard of %s under %s on calls that it selects, and on no others",
    async ([from, to, file]) => {
      const scratch = scratchWith({ [`~/${SOURCE_FILES[from]}`]: file });

      const { hooks } = await migrate(scratch, from, to, "--verify");

      expect(new Set(hooks[0].verified.map(({ original, migrated }) => `${original} ${migrated}`))).toEqual(
        new Set(["deny deny"]),
      );
    },
  );

  test("says so when it has no event for a hook", async () => {
    const scratch = scratchWith({ [`~/${CURSOR}`]: shellGates.cursor({ command: "exit 2", matcher: "[0-9]{4}x" }) });

    const { stdout } = await crosshook(scratch, ["migrate", "--from", "cursor", "--to", "claude", "--verify"]);

    expect(stdout).toContain("not verified");
  });

  test.for(["cursor", "codex", "gemini"])("finds a guard below the repository's root alike under %s", async (to) => {
    const scratch = scratchWith({
      [`my app/${CLAUDE}`]: shellGates.claude('"$CLAUDE_PROJECT_DIR"/guard.sh'),
      "my app/guard.sh": "#!/bin/sh\nexit 2\n",
      [CLAUDE]: shellGates.claude("true"),
    });
    linkCli(scratch, "my app/node_modules/.bin");
    scratch.trust(scratch.project, scratch.path("my app"));

    const args = ["migrate", "--from", "claude", "--to", to, "--verify"];
    const { code, stdout } = await crosshook(scratch, args, { cwd: scratch.path("my app") });

    expect({ code, stdout }).toEqual({ code: 0, stdout: expect.stringContaining("4 of 4 events, 4 of them refused") });
    expect(stdout).toContain(`${scratch.project} has 1 more hook`);
  });
});

test("Codex's review of new entries, and its short wait at a session's end, are named", async () => {
  const scratch = scratchWith({ [`~/${CLAUDE}`]: grouped("SessionEnd", [{ command: "./a.sh", timeout: 30 }]) });

  expect(await migrate(scratch, "claude", "codex")).toMatchObject({
    hooks: [{ status: "degraded", reasons: ["Codex ends it after 3 seconds"] }],
    problems: [{ severity: "warning", message: expect.stringContaining("review") }],
  });
});

describe("a migrated hook", () => {
  const rowsOf = async (scratch) => (await crosshookJson(scratch, ["list"])).hooks;

  test.for(["cursor", "grok"])("has one row in %s's file, and its original keeps its id", async (to) => {
    const scratch = scratchWith({ [`~/${CLAUDE}`]: shellGates.claude("./absent.sh") });
    const [{ id }] = await rowsOf(scratch);
    const missing = async () =>
      (await crosshookJson(scratch, ["check"])).problems.flatMap(({ severity, file }) =>
        severity === "error" ? file : [],
      );

    await migrate(scratch, "claude", to);
    const rows = await rowsOf(scratch);
    expect(rows).toHaveLength(2);
    expect(rows.find(({ migratedTo }) => !migratedTo)).toMatchObject({ id, state: "active" });
    expect(rows.find(({ migratedTo }) => migratedTo)).toMatchObject({ migratedTo: to, state: "duplicate" });
    expect((await missing()).filter((file) => file !== scratch.path(`~/${CLAUDE}`))).toEqual([]);

    await migrate(scratch, "claude", to, "--move");
    expect(await rowsOf(scratch)).toMatchObject([{ id, state: "active", migratedTo: to, target: "./absent.sh" }]);
  });

  test.for([
    ["claude", "cursor"],
    ["claude", "grok"],
    ["grok", "claude"],
  ] as const)("from %s to %s is disabled by either row and enabled by the other", async ([from, to]) => {
    const scratch = scratchWith({ [`~/${SOURCE_FILES[from]}`]: shellGates[from]("exit 2") });
    await migrate(scratch, from, to);
    const ids = (await rowsOf(scratch)).map(({ id }) => id);

    for (const [one, other] of [ids, ids.toReversed()]) {
      await crosshook(scratch, ["disable", one]);
      expect(await decisionUnder(scratch, to, shell("ls"))).toBe("none");
      const { problems } = await crosshookJson(scratch, ["check"]);
      expect(problems.filter(({ code }) => code === "switched-off")).toHaveLength(1);
      await crosshook(scratch, ["enable", other]);
      expect(await decisionUnder(scratch, to, shell("ls"))).toBe("deny");
    }
  });

  test("in Grok's file is disabled by its id, so that no other hook is when it changes place", async () => {
    const scratch = scratchWith({ [`~/${CLAUDE}`]: shellGates.claude("./a.sh") });
    await migrate(scratch, "claude", "grok", "--move");
    const [{ id }] = await rowsOf(scratch);

    await crosshook(scratch, ["disable", id]);

    expect(scratch.read("~/.grok/disabled-hooks")).toBe(`crosshook/${id}\n`);
  });
});

test.for([
  ["grok", "claude", "global/guard:pre_tool_use[0].hooks[1]", "would run again"],
  ["claude", "grok", "global/migrated:pre_tool_use[0].hooks[0]", "be disabled there"],
] as const)("from %s to %s no hook is switched on or off by its new position", async ([from, to, line, cause]) => {
  const scratch = scratchWith({
    [`~/${SOURCE_FILES[from]}`]: shellGates[from]("./a.sh", "./b.sh"),
    "~/.grok/disabled-hooks": `${line}\n`,
  });
  const before = snapshot(scratch);

  expect(await migrate(scratch, from, to, "--move")).toMatchObject({ code: 1, stderr: expect.stringContaining(cause) });
  expect(snapshot(scratch)).toEqual(before);
});
