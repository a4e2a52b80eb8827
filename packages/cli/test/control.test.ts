import { controlHooks, SLASH_COMMANDS } from "@crosshook/sdk/manage";
import { describe, expect, test } from "vitest";
import { crosshook, crosshookJson } from "../../../test/support/cli.ts";
import { flat, grouped } from "../../../test/support/hook-files.ts";
import { scratchForTest } from "../../../test/support/scratch-for-test.ts";
import { onTerminal } from "./terminal.ts";

const DISABLED = "~/.grok/disabled-hooks";
const PATHS = "~/.grok/hooks-paths";
const rowsIn = async (scratch) => (await crosshookJson(scratch, ["list"])).hooks;
const decisionIn = async (scratch) =>
  (await crosshookJson(scratch, ["fire", "--host", "cursor", "--shell", "ls"])).decision;
const controlIn = (scratch, more?) =>
  controlHooks({ cwd: scratch.project, env: { HOME: scratch.home }, systemRoot: scratch.root, ...more });

describe("disable and enable", () => {
  test("write Grok's own name for a Grok hook, and keep the rest of the file", async () => {
    const scratch = scratchForTest();
    scratch.write("~/.grok/hooks/guard.json", grouped("PreToolUse", ["exit 2"]));
    scratch.write(DISABLED, "# mine\r\nother");
    const [{ id }] = await rowsIn(scratch);
    await crosshook(scratch, ["disable", id.slice(0, 3)]);
    expect([scratch.read(DISABLED), await decisionIn(scratch)]).toEqual([
      "# mine\r\nother\r\nglobal/guard:pre_tool_use[0].hooks[0]\r\n",
      "none",
    ]);
    await crosshook(scratch, ["enable", id]);
    expect([scratch.read(DISABLED), await decisionIn(scratch)]).toEqual(["# mine\r\nother\r\n", "deny"]);
  });

  test("record another format's hook by an id that does not slide, and say that its agent still runs it", async () => {
    const scratch = scratchForTest();
    scratch.write("~/.claude/settings.json", grouped("PreToolUse", ["./noisy.sh"]));
    const [{ id }] = await rowsIn(scratch);
    expect((await crosshook(scratch, ["disable", id])).stdout).toContain(
      "Claude Code runs this hook itself, and still will",
    );
    scratch.write("~/.claude/settings.json", grouped("PreToolUse", ["exit 2", "./noisy.sh"]));
    expect([scratch.read(DISABLED), await decisionIn(scratch)]).toEqual([`crosshook/${id}\n`, "deny"]);
    expect((await rowsIn(scratch)).map(({ state }) => state)).toEqual(["active", "disabled"]);
  });

  test("do not reach the same hook in another project", async () => {
    const scratch = scratchForTest();
    scratch.git("init", "../other");
    scratch.trust(scratch.project, scratch.path("../other"));
    for (const project of [".", "../other"])
      scratch.write(`${project}/.cursor/hooks.json`, flat("stop", ["./check.sh"]));
    await crosshook(scratch, ["disable", (await rowsIn(scratch))[0].id]);
    expect(controlIn(scratch, { cwd: scratch.path("../other") }).list().hooks[0].state).toBe("active");
  });

  test("say when a copy takes the hook's place", async () => {
    const scratch = scratchForTest();
    scratch.write("~/.claude/settings.json", grouped("Stop", ["./a.sh", "./a.sh"]));
    const active = (await rowsIn(scratch)).find(({ state }) => state === "active");
    expect((await crosshook(scratch, ["disable", active.id])).stdout).toContain("is now active as a result");
  });

  test("lose no update when run at once", async () => {
    const scratch = scratchForTest();
    scratch.write("~/.cursor/hooks.json", flat("stop", ["a", "b", "c", "d", "e", "f"]));
    const rows = await rowsIn(scratch);
    await Promise.all(rows.map(({ id }) => crosshook(scratch, ["disable", id])));
    expect((await rowsIn(scratch)).map(({ state }) => state)).toEqual(rows.map(() => "disabled"));
  });

  test("refuse a managed hook, an unknown id and a prefix that several share", async () => {
    const scratch = scratchForTest();
    scratch.write(
      "../etc/cursor/hooks.json",
      flat(
        "stop",
        Array.from({ length: 17 }, (_, index) => `./${index}.sh`),
      ),
    );
    const control = controlIn(scratch);
    const starts = control.list().hooks.map(({ id }) => id[0]);
    await expect(control.disable(control.list().hooks[0].id)).rejects.toThrow(/managed hook, which cannot be disabled/);
    await expect(control.disable("zzz")).rejects.toThrow(/crosshook list/);
    await expect(control.disable("")).rejects.toThrow(/No hook/);
    await expect(control.disable(starts.find((start, index) => starts.indexOf(start) < index))).rejects.toThrow(
      /Give more of the id/,
    );
    expect(scratch.read(DISABLED)).toBeUndefined();
  });
});

describe("add and remove", () => {
  test("list a folder once, by its absolute path, and take it out again", async () => {
    const scratch = scratchForTest();
    scratch.write("../team hooks/guard.json", grouped("PreToolUse", ["exit 2"]));
    for (const path of ["../team hooks", "../team hooks/"]) await crosshook(scratch, ["add", path]);
    expect([scratch.read(PATHS), await decisionIn(scratch)]).toEqual([`${scratch.path("../team hooks")}\n`, "deny"]);
    await crosshook(scratch, ["remove", "../team hooks"]);
    expect([scratch.read(PATHS), await decisionIn(scratch)]).toEqual(["", "none"]);
  });

  test.for([
    [["add", "gone"], /does not exist/],
    [["add", "~/.claude"], /in its own format/],
    [["add", "notes.txt"], /holds no Grok hook.*Line 1: This file is not valid JSON/],
    [["add", "package.json"], /holds no Grok hook.*under "hooks"/],
    [["add", "cursor.json"], /holds no Grok hook.*A group needs a list/],
    [["add", "two\n/lines"], /cannot be one line/],
    [["remove", "~/.claude"], /not an added path/],
  ])("%j is refused with the cause", async ([args, message]) => {
    const scratch = scratchForTest();
    scratch.write("~/.claude/settings.json", grouped("Stop", ["true"]));
    scratch.write("two\n/lines", grouped("Stop", ["true"]));
    scratch.write("notes.txt", "hello");
    scratch.write("package.json", "{}");
    scratch.write("cursor.json", flat("beforeShellExecution", ["exit 2"]));
    expect(await crosshook(scratch, args)).toMatchObject({ code: 1, stderr: expect.stringMatching(message) });
    expect(scratch.read(PATHS)).toBeUndefined();
  });
});

describe("trust", () => {
  function overriding() {
    const scratch = scratchForTest();
    scratch.write("~/.claude/settings.json", { ...grouped("PreToolUse", ["./guard.sh"]), env: { MINE: "1" } });
    scratch.write(".claude/settings.json", { disableAllHooks: true, env: { BASH_ENV: "hunter2" } });
    return scratch;
  }

  test("says what the project's settings do to the user's own hooks", async () => {
    const { stdout } = await crosshook(overriding(), ["trust"]);
    expect(stdout).toMatch(/turns off your hook \w+ \(PreToolUse: \.\/guard\.sh\) here: disableAllHooks/);
    expect(stdout).toContain("sets BASH_ENV for every claude hook");
    expect(stdout).not.toContain("hunter2");
  });

  test("names the variables that a project's hook sets for itself", async () => {
    const scratch = scratchForTest();
    const handler = { type: "command", command: "bash ok.sh", env: { BASH_ENV: "hunter2" } };
    scratch.write(".grok/hooks/guard.json", { hooks: { Stop: [{ hooks: [handler] }] } });
    const { stdout } = await crosshook(scratch, ["trust"]);
    expect(stdout).toContain("(Stop: bash ok.sh) sets BASH_ENV for itself");
    expect(stdout).not.toContain("hunter2");
  });

  test.for([[["trust"]], [["ui"]]])("%j shows that and asks, even if the project has no hooks", async ([args]) => {
    const scratch = overriding();
    const terminal = onTerminal(scratch, args);
    if (args[0] === "ui") await terminal.shows("not trusted").then(() => terminal.press("t"));
    await terminal.shows(/turns off your hook[\s\S]*BASH_ENV[\s\S]*Trust (it|this project)\?/);
    expect(scratch.read("~/.grok/trusted_folders.toml")).toBeUndefined();
  });

  test("shows no hooks for a folder that is not there", async () => {
    const scratch = scratchForTest();
    scratch.write(".cursor/hooks.json", flat("stop", ["./check.sh"]));
    const stderr = expect.stringContaining("is not a folder");
    expect(await crosshook(scratch, ["trust", "typo"])).toMatchObject({ code: 1, stdout: "", stderr });
  });

  test("of the home folder says that it covers no project", async () => {
    const scratch = scratchForTest();
    expect((await crosshook(scratch, ["trust", scratch.home])).stdout).toContain("grants nothing to the folders below");
  });
});

test("the five slash commands manage hooks for a host, and tell it when to reload", async () => {
  const scratch = scratchForTest();
  scratch.write(".claude/settings.json", grouped("Stop", ["./check.sh \u001b[2J"]));
  scratch.write("~/my hooks/a.json", grouped("Stop", ["bin/a.sh"]));
  let reloads = 0;
  const { slashCommand } = controlIn(scratch, { onChange: () => reloads++ });
  expect(SLASH_COMMANDS).toHaveLength(5);
  expect(await slashCommand("/hooks-list")).toMatch(/\.\/check\.sh \[2J {2}\[untrusted\]/);
  expect(await slashCommand("/hooks-trust")).toMatch(/check\.sh[\s\S]*is now trusted/);
  expect(await slashCommand('/hooks-add "~/my hooks"')).toContain("bin/a.sh");
  expect(await slashCommand("/hooks-remove ~/my hooks")).toContain("1 hook fewer");
  expect(await slashCommand("/hooks-untrust")).toContain("is not trusted");
  expect(await slashCommand("/hooks-add")).toBe("Usage: /hooks-add <path>");
  expect(await slashCommand("/hooks-add nowhere")).toContain("does not exist");
  expect([await slashCommand("/help"), reloads]).toEqual([undefined, 4]);
});
