import { mkdirSync, rmSync, statSync, symlinkSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { crosshook, crosshookJson } from "../../../test/support/cli.ts";
import { load, statesOf } from "../../../test/support/engine.ts";
import { grouped } from "../../../test/support/hook-files.ts";
import { scratchForTest } from "../../../test/support/scratch-for-test.ts";

const STORE = "~/.grok/trusted_folders.toml";

function stateIn(scratch, folder, env?) {
  scratch.write(`${folder}/.claude/settings.json`, grouped("Stop", [`echo ${folder}`]));
  return load(scratch, { roots: [scratch.path(folder)], env }).hooks.find(
    (hook) => hook.entry.command === `echo ${folder}`,
  ).state;
}

describe("a grant", () => {
  test("covers a repository's subfolders, but not another checkout inside it", () => {
    const scratch = scratchForTest();
    scratch.trust();
    scratch.git("init", "vendor/lib");
    expect([stateIn(scratch, "src"), stateIn(scratch, "vendor/lib")]).toEqual(["active", "untrusted"]);
  });

  test("on a plain folder does not cover the repositories in it", () => {
    const scratch = scratchForTest();
    scratch.trust(scratch.root);
    expect(stateIn(scratch, ".")).toBe("untrusted");
  });

  test("gives way to a nearer refusal", () => {
    const scratch = scratchForTest();
    scratch.write(
      STORE,
      `[folders."${scratch.project}"]\ntrusted = true\n[folders."${scratch.project}/src"]\ntrusted = false\n`,
    );
    expect(stateIn(scratch, "src")).toBe("untrusted");
  });

  test("reaches a linked worktree, but not a folder that only claims to be one", () => {
    const scratch = scratchForTest();
    scratch.trust();
    scratch.git("worktree", "add", "../tree");
    scratch.write("../fake/.git", scratch.read("../tree/.git"));
    expect([stateIn(scratch, "../tree"), stateIn(scratch, "../fake")]).toEqual(["active", "untrusted"]);
  });

  test("does not follow a link out of the project", () => {
    const scratch = scratchForTest();
    scratch.trust();
    mkdirSync(scratch.path("../outside"));
    symlinkSync(scratch.path("../outside"), scratch.path("link"));
    expect(stateIn(scratch, "link")).toBe("untrusted");
  });

  test("counts for nothing when the store lies inside the project", () => {
    const scratch = scratchForTest();
    scratch.write("state/trusted_folders.toml", `[folders."${scratch.project}"]\ntrusted = true\n`);
    expect(stateIn(scratch, ".", { GROK_HOME: scratch.path("state") })).toBe("untrusted");
  });
});

test("a session in the home folder is trusted and loads the user's files once, but a home in git trusts nothing below it", () => {
  const scratch = scratchForTest();
  scratch.git("init", scratch.home);
  scratch.write("~/.claude/settings.json", grouped("Stop", ["true"]));
  scratch.write("~/.grok/hooks/a.json", grouped("Stop", ["true"]));
  expect(statesOf(load(scratch, { roots: [scratch.home] }))).toEqual(["active", "active"]);
  expect(stateIn(scratch, "~/downloads")).toBe("untrusted");
});

describe("trust and untrust", () => {
  const states = async (scratch, cwd?) =>
    (await crosshookJson(scratch, ["list"], { cwd })).hooks.map(({ state }) => state);

  test("record the git root in a private store, show the commands, and keep the rest of the file", async () => {
    const scratch = scratchForTest({ project: 'a "quoted" café' });
    scratch.write("src/.keep", "");
    scratch.write(".claude/settings.json", grouped("Stop", ["./check.sh"]));
    const { stdout } = await crosshook(scratch, ["trust"], { cwd: scratch.path("src") });
    expect(stdout).toMatch(/\.\/check\.sh[\s\S]*MCP and LSP servers/);
    expect([await states(scratch), statSync(scratch.path(STORE)).mode & 0o777]).toEqual([["active"], 0o600]);

    scratch.write(STORE, `# mine\n${scratch.read(STORE)}`);
    const before = scratch.read(STORE);
    await crosshook(scratch, ["untrust"]);
    expect([await states(scratch), scratch.read(STORE)]).toEqual([["untrusted"], before.replace("= true", "= false")]);
  });

  test("take back the trust that a worktree has from its main checkout", async () => {
    const scratch = scratchForTest();
    scratch.trust();
    scratch.git("worktree", "add", "../tree");
    await crosshook(scratch, ["untrust", "../tree"]);
    expect([stateIn(scratch, "../tree"), stateIn(scratch, ".")]).toEqual(["untrusted", "active"]);
  });

  test("carry Grok's older list over into a new store", async () => {
    const scratch = scratchForTest();
    scratch.write("~/.grok/trusted-hook-projects", `${scratch.project}\n`);
    scratch.git("init", "../other");
    expect(stateIn(scratch, ".")).toBe("active");
    await crosshook(scratch, ["trust", "../other"]);
    rmSync(scratch.path("~/.grok/trusted-hook-projects"));
    expect([stateIn(scratch, "."), stateIn(scratch, "../other")]).toEqual(["active", "active"]);
  });

  test("lose no update when run at once", async () => {
    const scratch = scratchForTest();
    const folders = ["a", "b", "c", "d", "e", "f"].map((name) => `../${name}`);
    for (const folder of folders) mkdirSync(scratch.path(folder));
    await Promise.all(folders.map((folder) => crosshook(scratch, ["trust", folder])));
    expect(folders.map((folder) => stateIn(scratch, folder))).toEqual(folders.map(() => "active"));
  });

  test("leave a broken store alone, and name its line", async () => {
    const scratch = scratchForTest();
    scratch.write(STORE, "# fine\n[folders\n");
    const { code, stderr } = await crosshook(scratch, ["trust"]);
    expect([code, scratch.read(STORE)]).toEqual([1, "# fine\n[folders\n"]);
    expect(stderr).toMatch(/trusted_folders\.toml:\d is not valid TOML.*Correct it/);
  });
});
