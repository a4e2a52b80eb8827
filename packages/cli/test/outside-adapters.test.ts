import { spawnSync } from "node:child_process";
import { join, relative } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { crosshook, crosshookJson } from "../../../test/support/cli.ts";
import { snapshot } from "../../../test/support/installed.ts";
import { bareEnv, type Scratch } from "../../../test/support/scratch.ts";
import { scratchForTest } from "../../../test/support/scratch-for-test.ts";

const PILOT = fileURLToPath(new URL("../../../examples/adapter", import.meta.url));
const CONFIG = "~/.config/crosshook/config.json";
const PILOT_FILE = "~/.pilot/hooks.json";
const REFUSAL = { permissionDecision: "deny", permissionDecisionReason: expect.stringContaining("Not today") };
const pilotCall = ({ project }: Scratch) => ({ cwd: project, toolName: "bash", toolArgs: '{"command":"ls"}' });

/** A user who has a Claude guard that refuses every shell command. */
function guarded(): Scratch {
  const scratch = scratchForTest();
  const hooks = [{ type: "command", command: "echo Not today >&2; exit 2" }];
  scratch.write("~/.claude/settings.json", { hooks: { PreToolUse: [{ matcher: "Bash", hooks }] } });
  return scratch;
}

/** The text of a module that exports the example adapter, with these members changed. */
const pilotWith = (members = "", prologue = "") =>
  `import pilot from "${pathToFileURL(join(PILOT, "src/index.js"))}";\n${prologue}\nexport default { ...pilot, ${members} };`;

function addPackage(scratch: Scratch, folder: string, text = pilotWith()): void {
  scratch.write(`${folder}/node_modules/pilot/package.json`, { type: "module", exports: "./main.js" });
  scratch.write(`${folder}/node_modules/pilot/main.js`, text);
}

/** Runs Pilot's entry for a tool call as Pilot would, outside the project. */
function callEntry(scratch: Scratch, bash = JSON.parse(scratch.read(PILOT_FILE) ?? "").hooks.preToolUse[0].bash) {
  const input = JSON.stringify(pilotCall(scratch));
  const options = { cwd: scratch.tmp, env: bareEnv(scratch.home), input, encoding: "utf8" } as const;
  const { stdout, stderr } = spawnSync("bash", ["-c", bash], options);
  return stdout ? JSON.parse(stdout) : stderr;
}

const fireUnder = (scratch: Scratch, host: string, args: string[] = [], env = {}) =>
  crosshookJson(scratch, ["fire", "--host", host, "--shell", "ls", ...args], { env });

describe("an agent whose payloads name neither event nor call", () => {
  const named = ["--host", "pilot", "--adapter", PILOT];
  const wrapped = ["--from", "claude", "--file", "~/a.json", "--on", "PreToolUse", "--", "echo Not today >&2; exit 2"];

  test.for([
    ["run", []],
    ["exec", wrapped],
  ] as const)("is refused by %s with --event, and told of it without", async ([command, rest]) => {
    const scratch = guarded();
    const input = pilotCall(scratch);
    const answered = await crosshook(scratch, [command, ...named, "--event", "preToolUse", ...rest], { input });
    expect(JSON.parse(answered.stdout)).toEqual(REFUSAL);
    const unnamed = await crosshook(scratch, [command, ...named, ...rest], { input });
    expect(unnamed).toMatchObject({ code: 1, stderr: expect.stringContaining("needs --event") });
    const misplaced = await crosshook(scratch, ["--adapter", PILOT, command, "--host", "pilot", ...rest], { input });
    expect(misplaced).toMatchObject({ code: 1, stderr: expect.stringContaining(`Put "${command}" first`) });
  });

  test("is refused by fire, from a payload and from a sample", async () => {
    const scratch = guarded();
    const args = ["fire", ...named, "--event", "preToolUse"];
    expect(await crosshookJson(scratch, args, { input: pilotCall(scratch) })).toMatchObject({ decision: "deny" });
    expect(await fireUnder(scratch, "pilot", ["--adapter", PILOT])).toMatchObject({ decision: "deny" });
  });

  test.for([
    ["install", "pilot"],
    ["migrate", "--from", "claude", "--to", "pilot"],
  ])("gets entries from %s that work from any folder", async (args) => {
    const scratch = guarded();
    const command = [...args, "--adapter", relative(scratch.project, PILOT)];
    const before = snapshot(scratch);
    await crosshook(scratch, [...command, "--dry-run"]);
    expect(snapshot(scratch)).toEqual(before);
    expect(await crosshook(scratch, command)).toMatchObject({ code: 0, stderr: expect.stringContaining(CONFIG) });
    expect(callEntry(scratch)).toEqual(REFUSAL);
    expect(await crosshook(scratch, command)).toMatchObject({ code: 0, stderr: "" });
    expect(JSON.parse(scratch.read(CONFIG) ?? "")).toEqual({ adapters: [PILOT] });
  });

  test("has its own guards obeyed under another agent, in place and migrated", async () => {
    const scratch = scratchForTest();
    scratch.write(CONFIG, { adapters: [PILOT] });
    const bash = `echo '{"permissionDecision":"deny","permissionDecisionReason":"Not today"}'`;
    scratch.write(PILOT_FILE, { version: 1, hooks: { preToolUse: [{ bash }] } });
    expect(await fireUnder(scratch, "claude")).toMatchObject({ decision: "deny", problems: [] });
    await crosshook(scratch, ["migrate", "--from", "pilot", "--to", "claude", "--move"]);
    expect(scratch.read(PILOT_FILE) ?? "").not.toContain("Not today");
    expect(await fireUnder(scratch, "claude")).toMatchObject({ decision: "deny", problems: [] });
  });
});

describe("an agent whose file has another layout", () => {
  /** Pilot, with its table of events at these keys of this file. */
  function laidOut(scratch: Scratch, file: string, at: string[]): void {
    const [path, keys] = [scratch.path(file), at].map((value) => JSON.stringify(value));
    const members = `
      discover(context) {
        const document = context.files.document(${path});
        const source = { file: ${path}, scope: "user", label: "user" };
        return { hooks: document ? pilot.parse(document, source, context, ${keys}) : [] };
      },
      async manage() {
        const { install, migrate } = await pilot.manage();
        return {
          install: { ...install, eventsAt: ${keys}, file: () => ({ value: ${path} }) },
          migrate: { ...migrate, file: () => ${path} },
        };
      }`;
    scratch.write(CONFIG, { adapters: [scratch.write("~/pilot.mjs", pilotWith(members))] });
  }

  test.for([[[]], [["on"]], [["agent", "hooks", "on"]]])("has its entries at %j", async ([at = []]) => {
    const scratch = guarded();
    laidOut(scratch, PILOT_FILE, at);
    const own = { preToolUse: [{ bash: "true 1" }, { bash: "true 2" }], userPromptSubmitted: [{ bash: "true 3" }] };
    scratch.write(
      PILOT_FILE,
      at.reduceRight<object>((value, key) => ({ [key]: value }), own),
    );
    const before = scratch.read(PILOT_FILE);
    const calls = () => at.reduce((value, key) => value[key], JSON.parse(scratch.read(PILOT_FILE) ?? "")).preToolUse;
    for (const [there, back] of [
      ["install pilot", "uninstall pilot"],
      ["migrate --from claude --to pilot --move", "migrate --from pilot --to claude --move"],
    ] as const) {
      for (const _ of [1, 2]) expect(await crosshook(scratch, there.split(" "))).toMatchObject({ code: 0 });
      expect(calls()).toHaveLength(3);
      expect(callEntry(scratch, calls()[2].bash)).toEqual(REFUSAL);
      await crosshook(scratch, back.split(" "));
      if (there.startsWith("install")) expect(scratch.read(PILOT_FILE)).toBe(before);
    }
    const { hooks } = await crosshookJson(scratch, ["list"]);
    expect(hooks).toMatchObject(Array(4).fill({ file: expect.stringContaining(".claude"), state: "active" }));
  });

  test.for([undefined, 'model = "x"\n'])("in TOML (%j) is told what to add by hand", async (text) => {
    const scratch = guarded();
    const file = "~/.pilot/config.toml";
    laidOut(scratch, file, ["hooks"]);
    if (text) scratch.write(file, text);
    const line = "crosshook run --host pilot --event <event>";
    expect(await crosshook(scratch, ["install", "pilot"])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(`'${line}' on each of preToolUse, userPromptSubmitted`),
    });
    expect(await crosshook(scratch, ["migrate", "--from", "claude", "--to", "pilot"])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("does not write hooks into TOML"),
    });
    expect(await crosshook(scratch, ["uninstall"])).toMatchObject({ code: 0 });
    expect(scratch.read(file)).toBe(text);
  });
});

describe("an exclusive entry whose adapter has gone", () => {
  const reason = expect.stringContaining("did not load");

  test.for(["install pilot", "migrate --from claude --to pilot"])("from %s still refuses", async (command) => {
    const scratch = guarded();
    await crosshook(scratch, [...command.split(" "), "--exclusive", "--adapter", PILOT]);
    expect(callEntry(scratch)).toEqual(REFUSAL);
    scratch.write(CONFIG, { adapters: ["/absent"] });
    expect(callEntry(scratch)).toEqual({ permissionDecision: "deny", permissionDecisionReason: reason });
  });

  test("refuses in place of the hook that it wraps", async () => {
    const scratch = scratchForTest();
    scratch.write(PILOT_FILE, { version: 1, hooks: { preToolUse: [{ bash: "true" }] } });
    await crosshook(scratch, ["migrate", "--from", "pilot", "--to", "claude", "--exclusive", "--adapter", PILOT]);
    const { command } = JSON.parse(scratch.read("~/.claude/settings.json") ?? "").hooks.PreToolUse[0].hooks[0];
    const call = { hook_event_name: "PreToolUse", tool_name: "Bash", tool_input: { command: "ls" } };
    const input = JSON.stringify({ ...call, session_id: "s", cwd: scratch.project });
    const answer = () => spawnSync("sh", ["-c", command], { env: bareEnv(scratch.home), input, encoding: "utf8" });
    expect(answer().status).toBe(0);
    scratch.write(CONFIG, {});
    expect(answer()).toMatchObject({ status: 2, stderr: reason });
  });
});

describe("an outside adapter", () => {
  test("is found as a package beside the configuration", async () => {
    const scratch = guarded();
    addPackage(scratch, "~/.config/crosshook");
    scratch.write(CONFIG, '\ufeff{\r\n  // Mine\r\n  "adapters": ["pilot"],\r\n}\r\n');
    expect(await fireUnder(scratch, "pilot")).toMatchObject({ decision: "deny", problems: [] });
  });

  test("counts for the bare command", async () => {
    const scratch = scratchForTest();
    scratch.write(PILOT_FILE, { version: 1, hooks: { preToolUse: [{ bash: "true" }] } });
    const result = await crosshook(scratch, ["--adapter", PILOT]);
    expect(result).toMatchObject({ code: 0, stdout: expect.stringMatching(/Pilot +1 hook/) });
  });

  test("has its reply's exit code and stderr shown by fire", async () => {
    const scratch = guarded();
    const members = 'host: { ...pilot.host, reply: () => ({ stdout: "", stderr: "Stop it", exitCode: 3 }) }';
    const file = scratch.write("~/pilot.mjs", pilotWith(members));
    const { stdout } = await crosshook(scratch, ["fire", "--adapter", file, "--host", "pilot", "--shell", "ls"]);
    expect(stdout).toContain("Reply to Pilot\n    Stop it\n    (exit code 3)");
  });

  test.for([
    [{ adapter: ["./dist/a.mjs"] }, 'Write "adapters"'],
    [{ adapters: ["dist/a.mjs"] }, "write ./dist/a.mjs"],
    [{ adapters: ["./dist/a.tsx"] }, "Compile it"],
    [{ adapters: ["absent"] }, "my home/.config/crosshook' absent"],
  ] as const)("listed as %j gets the right remedy", async ([config, remedy]) => {
    const scratch = scratchForTest({ home: "my home" });
    for (const name of ["a.mjs", "a.tsx"]) scratch.write(`~/.config/crosshook/dist/${name}`, pilotWith());
    scratch.write(CONFIG, config);
    expect((await crosshookJson(scratch, ["list"])).problems).toMatchObject([
      { message: expect.stringContaining(remedy) },
    ]);
  });

  test("replaces the built-in one of its name", async () => {
    const scratch = guarded();
    const file = scratch.write("~/claude.mjs", pilotWith('format: "claude"'));
    expect((await crosshookJson(scratch, ["list"])).hooks).toHaveLength(1);
    expect(await crosshookJson(scratch, ["list", "--adapter", file])).toEqual({ hooks: [], problems: [] });
  });

  test("can be any of the published ones", async () => {
    const folders = ["claude", "codex", "cursor", "gemini"].map((name) => join(PILOT, `../../packages/compat-${name}`));
    const named = folders.flatMap((folder) => ["--adapter", folder]);
    expect(await fireUnder(guarded(), "cursor", named)).toMatchObject({ decision: "deny", problems: [] });
  });

  test("cannot spoil a reply by logging", async () => {
    const scratch = guarded();
    scratch.write(CONFIG, { adapters: [scratch.write("~/noisy.mjs", pilotWith("", 'console.log("Loading");'))] });
    await crosshook(scratch, ["install", "pilot"]);
    expect(callEntry(scratch)).toEqual(REFUSAL);
  });

  test("from a trusted project's packages is kept for other folders, beside what the user has listed", async () => {
    const scratch = guarded();
    scratch.trust();
    addPackage(scratch, ".");
    scratch.write("~/other.mjs", pilotWith('format: "other", discover: () => ({ hooks: [] })'));
    scratch.write(CONFIG, '{\n  // Mine\n  "adapters": ["~/other.mjs"]\n}\n');
    await crosshook(scratch, ["install", "pilot", "--adapter", "pilot"]);
    expect(callEntry(scratch)).toEqual(REFUSAL);
    expect(scratch.read(CONFIG)).toMatch(/Mine.*other\.mjs.*node_modules\/pilot/s);
  });

  test("that does not load keeps install from writing anything", async () => {
    const scratch = guarded();
    const before = snapshot(scratch);
    const result = await crosshook(scratch, ["install", "cursor", "--adapter", "./absent.js"]);
    expect(result).toMatchObject({ code: 1, stderr: expect.stringContaining("Correct the path") });
    expect(snapshot(scratch)).toEqual(before);
  });

  test.for([
    ["does not parse", "export default {", /did not load/],
    ["throws as it loads", 'throw new Error("boom");', /did not load.*boom/],
    ["exports nothing", "export {};", /exports no adapter/],
    ["is too new", pilotWith("contract: 2"), /contract 2.*Upgrade @crosshook\/cli/],
    ["throws as it discovers", pilotWith('discover() { throw new Error("boom"); }'), /pilot adapter failed \(boom\)/],
  ] as const)("that %s is reported under the bridge, and other guards hold", async ([, text, message]) => {
    const scratch = guarded();
    scratch.write(CONFIG, { adapters: [scratch.write("~/broken.mjs", text)] });
    const call = { tool_name: "run_shell_command", tool_input: { command: "ls" } };
    const input = { hook_event_name: "BeforeTool", session_id: "s", cwd: scratch.project, ...call };
    const reply = JSON.parse((await crosshook(scratch, ["run", "--host", "gemini"], { input })).stdout);
    expect(reply).toMatchObject({ decision: "deny", systemMessage: expect.stringMatching(message) });
  });
});

describe("an untrusted project", () => {
  const marking = (scratch: Scratch) =>
    pilotWith("", `(await import("node:fs")).writeFileSync(${JSON.stringify(scratch.path("~/loaded"))}, "");`);

  test("supplies no package that the user names, until it is trusted", async () => {
    const scratch = guarded();
    addPackage(scratch, ".", marking(scratch));
    scratch.write(CONFIG, { adapters: ["pilot"] });
    const fired = await fireUnder(scratch, "cursor", [], { NODE_PATH: scratch.path("node_modules") });
    expect(fired).toMatchObject({ decision: "deny", problems: [{ message: expect.stringContaining("not trusted") }] });
    expect(scratch.read("~/loaded")).toBeUndefined();
    scratch.trust();
    expect(await fireUnder(scratch, "pilot")).toMatchObject({ decision: "deny", problems: [] });
  });

  test.for([
    ["XDG_CONFIG_HOME", "own/crosshook"],
    ["HOME", "own/.config/crosshook"],
  ] as const)("supplies no configuration through %s", async ([variable, folder]) => {
    const scratch = guarded();
    scratch.write(`${folder}/config.json`, { adapters: [scratch.write("adapter.mjs", marking(scratch))] });
    const { problems } = await fireUnder(scratch, "cursor", [], { [variable]: scratch.path("own") });
    expect(problems).toMatchObject([{ message: expect.stringContaining(`${variable} leads into an untrusted`) }]);
    expect(scratch.read("~/loaded")).toBeUndefined();
  });

  test("supplies no file for a relative path in an entry", async () => {
    const scratch = guarded();
    scratch.write("adapter.mjs", marking(scratch));
    const args = ["run", "--host", "pilot", "--event", "preToolUse", "--adapter", "./adapter.mjs"];
    const result = await crosshook(scratch, args, { input: pilotCall(scratch) });
    expect(result).toMatchObject({ code: 1, stderr: expect.stringContaining("is not trusted") });
    expect(scratch.read("~/loaded")).toBeUndefined();
  });
});
