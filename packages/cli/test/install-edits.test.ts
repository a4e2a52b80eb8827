import { spawnSync } from "node:child_process";
import { chmodSync, mkdirSync, utimesSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { CLI, crosshook, crosshookJson } from "../../../test/support/cli.ts";
import { flat, grouped } from "../../../test/support/hook-files.ts";
import { link, snapshot } from "../../../test/support/installed.ts";
import { bareEnv } from "../../../test/support/scratch.ts";
import { scratchForTest } from "../../../test/support/scratch-for-test.ts";
import { unprivileged } from "../../../test/support/unprivileged.ts";

const ALL = ["claude", "cursor", "grok"];
const CLAUDE = "~/.claude/settings.json";
const CURSOR = "~/.cursor/hooks.json";
const GROK = "~/.grok/config.toml";
const GUARD = '{"matcher":"Bash","hooks":[{"type":"command","command":"guard https://a/**/b"}]}';

const HOMES = {
  "nothing at all": {},
  "odd indentation, comments and no final newline": {
    [CLAUDE]: `{\n\t"model" : "opus",\n      "hooks":{ "PreToolUse" :[ ${GUARD} ]\n}\n  }`,
    [CURSOR]: '// mine\n{ "version": 1, /* one */ "hooks": {\n   "stop": [\n {"command": "a"} // why\n   ] // end\n} }',
    [GROK]: '# settings\nmodel   = "x"  # note',
  },
  "Windows line ends and byte-order marks": {
    [CLAUDE]: `\ufeff{\r\n  "hooks": {\r\n    "PreToolUse": [\r\n      ${GUARD}\r\n    ]\r\n  }\r\n}\r\n`,
    [CURSOR]: '{\r\n  "version": 1\r\n}\r\n',
    [GROK]: '\ufeff[ui]\r\ntheme = "dark"\r\n',
  },
  "empty lists and objects": {
    [CLAUDE]: '{"hooks":{"Stop":[ ],"PreToolUse":[\n\n]}}',
    [CURSOR]: '{\n  "version": 1,\n  "hooks": {}\n}\n',
    "~/.grok/hooks/crosshook.json": "{}",
    [GROK]: "[compat.claude]\n",
  },
  "empty files": { [CLAUDE]: "", [CURSOR]: "\n", [GROK]: "" },
  "switches that are on": {
    [GROK]: "[compat.claude]\nskills = true\nhooks   =  true # mine\n\n[compat]\ncursor.hooks = true",
  },
  "a switch of the user's own, and dotted keys": {
    [GROK]: "compat.claude.hooks = false\ncompat.cursor.rules = false\n",
  },
};

describe.for(Object.entries(HOMES))("a home with %s", ([, files]) => {
  test("installing twice changes nothing, and uninstalling restores every byte", async () => {
    const scratch = scratchForTest({ home: `Jo's "home"` });
    for (const [file, text] of Object.entries(files)) chmodSync(scratch.write(file, text), 0o640);
    const original = snapshot(scratch);

    expect(await crosshook(scratch, ["install", ...ALL])).toMatchObject({ code: 0, stderr: "" });
    const installed = snapshot(scratch);
    const again = await crosshookJson(scratch, ["install", ...ALL]);

    expect(again.agents.flatMap(({ changes }) => changes)).toEqual([]);
    expect(again.agents.flatMap(({ hooks }) => hooks).filter(({ fate }) => !/native|bridged/.test(fate))).toEqual([]);
    expect(snapshot(scratch)).toEqual(installed);
    expect(scratch.read(GROK).match(/hooks\s*=\s*false/g)).toHaveLength(2);
    await crosshook(scratch, ["uninstall"]);
    expect(snapshot(scratch)).toEqual(original);
  });
});

test.for(["user", "project"])("at %s scope, folders that were there and empty stay, and new ones go", async (scope) => {
  const scratch = scratchForTest();
  for (const folder of ["~/.claude", "~/.grok", "~/.local", ".cursor"]) mkdirSync(scratch.path(folder));
  const original = snapshot(scratch);
  await crosshook(scratch, ["install", ...ALL, "--scope", scope]);
  expect(snapshot(scratch)).not.toEqual(original);
  for (const agent of ALL) await crosshook(scratch, ["uninstall", agent, "--scope", scope]);
  expect(snapshot(scratch)).toEqual(original);
});

test("in a file without indentation, every entry gets the same", async () => {
  const scratch = scratchForTest();
  scratch.write(CLAUDE, '{\n"hooks": {\n"Stop": []\n}\n}');
  await crosshook(scratch, ["install", "claude"]);
  expect(new Set(scratch.read(CLAUDE).match(/^ *"timeout"/gm)).size).toBe(1);
});

test("a linked file stays a link, and is restored", async () => {
  const scratch = scratchForTest();
  scratch.write("~/dotfiles/claude.json", "{}\n");
  link(scratch, CLAUDE, "~/dotfiles/claude.json");
  const original = snapshot(scratch);
  await crosshook(scratch, ["install", "claude"]);
  expect(scratch.read("~/dotfiles/claude.json")).toContain("run --host claude");
  await crosshook(scratch, ["uninstall"]);
  expect(snapshot(scratch)).toEqual(original);
});

test("what the user adds after installing survives uninstalling", async () => {
  const scratch = scratchForTest();
  await crosshook(scratch, ["install", ...ALL]);
  const mine = { type: "command", command: "echo crosshook run --host claude >> log" };
  const settings = JSON.parse(scratch.read(CLAUDE));
  settings.hooks.Stop[0].hooks.push(mine);
  settings.hooks.PreToolUse.push({ hooks: [mine] });
  scratch.write(CLAUDE, { ...settings, model: "opus" });
  scratch.write(CURSOR, scratch.read(CURSOR).replace('"stop": [', '"stop": [ // soon'));
  scratch.write(GROK, `${scratch.read(GROK)}rules = false\n`);
  scratch.write("~/.grok/hooks/mine.json", "{}");

  await crosshook(scratch, ["uninstall"]);

  const hooks = { PreToolUse: [{ hooks: [mine] }], Stop: [{ hooks: [mine] }] };
  expect(JSON.parse(scratch.read(CLAUDE))).toEqual({ hooks, model: "opus" });
  expect(scratch.read(CURSOR)).toBe('{\n  "version": 1,\n  "hooks": {\n    "stop": [ // soon\n    ]\n  }\n}\n');
  expect(scratch.read(GROK).trim()).toBe("[compat.cursor]\nrules = false");
  expect(scratch.read("~/.grok/hooks/mine.json")).toBe("{}");
});

test.for([
  ["claude", CLAUDE, '{\n  "model": "opus"\n  // why\n}', 3],
  ["claude", CLAUDE, '{\n\n  "model": "opus",\n}', 3],
  ["claude", CLAUDE, '{\n  "model": "opus"\n  "env": {}\n}', 3],
  ["claude", CLAUDE, '{"hooks": {\n"PreToolUse": [\n{"command": "x"}]}}', 3],
  ["claude", CLAUDE, '{"hooks": {\n"Stop": {}}}', 2],
  ["claude", CLAUDE, '{\n"hooks": []}', 2],
  ["claude", CLAUDE, '{\n"permissions": {\n"deny": "Bash"}}', 3],
  ["cursor", CURSOR, '{"hooks": {}}', 1],
  ["cursor", CURSOR, '\ufeff{\n"version": 1}', 1],
  ["cursor", CURSOR, '{\n"version": "1"}', 2],
  ["cursor", CURSOR, '{"version": 1, // fine\n"hooks": {"stop": [\n{"command": "curl https://a"}]}}', 3],
  ["cursor", CURSOR, '{"version": 1, "hooks": {"stop": [\n{"command": "ls a/*"},\n{"command": "ls */b"}]}}', 2],
  ["cursor", CURSOR, '{"version": 1,\n"hooks": {},\n}', 2],
  ["cursor", CURSOR, '{"version": 1, "hooks": {\n"Stop": []}}', 2],
  ["grok", "~/.grok/hooks/crosshook.json", "{\n// mine\n}", 2],
  ["grok", GROK, 'a = 1\nb = "open', 2],
])("%s's %s is left alone, with the line, when it holds %j", async ([agent, file, text, line]) => {
  const scratch = scratchForTest();
  scratch.write(file, text);
  const original = snapshot(scratch);
  const { code, stderr } = await crosshook(scratch, ["install", agent]);
  expect(stderr).toContain(`${scratch.path(file)}:${line} `);
  expect([code, snapshot(scratch)]).toEqual([1, original]);
});

test("a fault in one agent's file does not keep the bridge from the others", async () => {
  const scratch = scratchForTest();
  scratch.write(CLAUDE, "{");
  expect((await crosshook(scratch, ["install", "claude", "cursor"])).code).toBe(1);
  expect(scratch.read(CURSOR)).toContain("run --host cursor");
});

test.for([GROK, "~/.grok"])("with %s read-only, none of Grok's files changes, and a dry run says so", async (path) => {
  const scratch = scratchForTest();
  scratch.write(GROK, "# mine\n");
  scratch.write("~/.grok/hooks/mine.json", "{}");
  chmodSync(scratch.path(path), 0o555);
  const before = snapshot(scratch);
  for (const flags of [["--dry-run"], []]) {
    expect(await crosshook(scratch, ["install", "grok", ...flags])).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/config\.toml was left alone: .* is read-only/),
    });
  }
  expect(snapshot(scratch)).toEqual(before);
  chmodSync(scratch.path(path), 0o755);
});

test("a file that only others may write is left alone", async () => {
  const scratch = scratchForTest();
  chmodSync(scratch.write(CLAUDE, "{}"), 0o464);
  expect((await unprivileged(scratch, ["install", "claude"])).stderr).toContain("is read-only");
  expect(scratch.read(CLAUDE)).toBe("{}");
});

test("installing and uninstalling work where no receipt can be kept", async () => {
  const scratch = scratchForTest();
  scratch.write("~/.local", "");
  scratch.write(CLAUDE, '{"model":"opus","hooks":{}}');
  expect(await crosshook(scratch, ["install", "claude"])).toMatchObject({ code: 0, stderr: "" });
  expect(scratch.read(CLAUDE)).toContain("run --host claude");
  expect(await crosshook(scratch, ["uninstall"])).toMatchObject({ code: 0, stderr: "" });
  expect(scratch.read(CLAUDE)).toBe('{"model":"opus"}');
});

test("a write that is cut short leaves the file as it was, and nothing beside it", () => {
  const scratch = scratchForTest();
  scratch.write(CURSOR, flat("stop", ["mine"]));
  const original = snapshot(scratch);
  const line = 'ulimit -f 2; exec "$0" "$1" install cursor';
  const options = { cwd: scratch.project, env: bareEnv(scratch.home), encoding: "utf8" } as const;
  const { status, stderr } = spawnSync("sh", ["-c", line, process.execPath, CLI], options);
  expect(stderr).toContain("could not be written (EFBIG), and is as it was");
  expect([status, snapshot(scratch)]).toEqual([1, original]);
});

test("after a kill between two files, hooks run twice and not never, and the next install finishes the job", async () => {
  const scratch = scratchForTest();
  scratch.write(CLAUDE, grouped("PreToolUse", ["guard"], "Bash"));
  scratch.write(GROK, "a = 1\n");
  const original = snapshot(scratch);
  const preload = `${scratch.tmp}/kill.cjs`;
  const kill = '(from, to) => to.endsWith(".toml") ? process.kill(process.pid, "SIGKILL") : renameSync(from, to)';
  writeFileSync(preload, `const fs = require("fs"), { renameSync } = fs; fs.renameSync = ${kill};`);

  const killed = await crosshook(scratch, ["install", "grok"], { env: { NODE_OPTIONS: `--require ${preload}` } });

  expect([killed.signal, scratch.read(GROK)]).toEqual(["SIGKILL", "a = 1\n"]);
  expect(scratch.read("~/.grok/hooks/crosshook.json")).toContain("run --host grok");
  // As if the lock that it left had had time to go stale.
  utimesSync(scratch.path(`${GROK}.crosshook-lock`), 0, 0);
  expect((await crosshookJson(scratch, ["install", "grok"])).agents[0].hooks).toMatchObject([{ fate: "bridged" }]);
  await crosshook(scratch, ["uninstall"]);
  expect(snapshot(scratch)).toEqual(original);
});
