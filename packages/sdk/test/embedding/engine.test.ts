import { spawn, spawnSync } from "node:child_process";
import { readdirSync, rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { deny, type Launcher, type SourceKind } from "@crosshook/sdk";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { childrenOf, isAlive } from "../../../../test/support/processes.ts";
import { bareEnv } from "../../../../test/support/scratch.ts";
import { scratchForTest } from "../../../../test/support/scratch-for-test.ts";
import { CLAUDE, embed, eventually, fakeTimers, GROK, grouped, pass, shell } from "./host.ts";

const refuses = (words: string) => grouped("PreToolUse", [`echo "${words}" >&2; exit 2`]);
const MANAGED = "~/system/etc/grok/requirements.toml";
const managed = '[[hooks.PreToolUse]]\nhooks = [{ type = "command", command = "echo managed >&2; exit 2" }]';

describe("a running session", () => {
  test("keeps its files until a reload", async () => {
    const { hooks, begin, scratch } = await embed();
    const { turn } = await begin();
    scratch.write(CLAUDE, refuses("new"));
    expect(await shell(turn)).toMatchObject({ status: "ok" });
    hooks.reload();
    expect(await shell(turn)).toMatchObject({ status: "refused" });
  });

  test.for(["no home", "a home", "an env", "an env and a home", "an env and a session's home"])(
    "gives hooks the host's variables as of each call, with %s given",
    async (given) => {
      const scratch = scratchForTest();
      scratch.write(CLAUDE, refuses("[$STAGE$OTEL_KEY$HOME]"));
      vi.stubEnv("HOME", scratch.home);
      for (const name of ["CLAUDE_CONFIG_DIR", "GROK_HOME"]) vi.stubEnv(name, undefined);
      onTestFinished(() => void vi.unstubAllEnvs());
      const env = given.includes("env") ? { ...bareEnv(scratch.home) } : undefined;
      const set = (name: string, value?: string) =>
        env ? Object.assign(env, { [name]: value }) : vi.stubEnv(name, value);
      const { begin } = await embed({}, { env, home: given.includes("a home") ? scratch.home : undefined });
      const { turn } = await begin({ home: given.includes("session") ? scratch.home : undefined });
      for (const stage of ["one", "one", "two", undefined, "three"]) {
        set("STAGE", stage);
        set("OTEL_KEY", stage);
        expect((await shell(turn)).toModel).toContain(`[${stage ?? ""}${scratch.home}]`);
        // A pause, so that the later calls go to waiting shells.
        await sleep(50);
      }
    },
  );

  test.for([CLAUDE, GROK])("runs a guard of %s in an empty folder once the project is deleted", async (file) => {
    const { begin, scratch } = await embed({ [file]: refuses("[$(ls -A)] $(touch x && echo writable)") });
    const { turn } = await begin();
    rmSync(scratch.project, { recursive: true });
    expect((await shell(turn)).toModel).toContain("[] writable");
  });

  test("keeps what the host's launcher does to one hook's variables from the next", async () => {
    const launcher: Launcher = ({ file, args, cwd, env }) => {
      Object.assign(env, { MARKS: `${env.MARKS ?? ""}x` });
      return spawn(file, args, { cwd, env, detached: true });
    };
    const { turn } = await (await embed({ [CLAUDE]: refuses("[$MARKS]") }, { launcher })).begin();
    for (const _ of [1, 2]) expect((await shell(turn)).toModel).toContain("[x]");
  });

  test("follows setEnabled, across a reload too", async () => {
    const { hooks, begin, scratch } = await embed({ [GROK]: refuses("no") });
    const { session, turn } = await begin();
    const { id = "", name = "" } = hooks.list().hooks[0] ?? {};
    hooks.setEnabled(id, false);
    hooks.reload();
    expect([(await shell(turn)).status, session.list()[0]?.state]).toEqual(["ok", "disabled"]);
    scratch.write("~/.grok/disabled-hooks", name);
    hooks.reload();
    hooks.setEnabled(id, true);
    expect(await shell(turn)).toMatchObject({ status: "refused" });
    expect(() => hooks.setEnabled("nothing", false)).toThrow("No hook has the id");
  });

  test("cannot have a managed hook disabled, or an untrusted one enabled", async () => {
    const { hooks } = await embed({ [MANAGED]: managed, ".claude/settings.json": refuses("project") });
    const [enforced = "", untrusted = ""] = hooks.list().hooks.map(({ id }) => id);
    expect(() => hooks.setEnabled(enforced, false)).toThrow("managed");
    hooks.setEnabled(untrusted, true);
    expect(hooks.list().hooks.map(({ state }) => state)).toEqual(["active", "untrusted"]);
  });
});

describe("reports", () => {
  test("a batch shows a status line from 300 ms on, and nothing before", async () => {
    const { hooks, begin, reports } = await embed();
    const takes = (ms: number) => () => new Promise<void>((resolve) => setTimeout(resolve, ms));
    const { turn } = await begin();
    fakeTimers();
    const during = async (ms: number, work: Promise<unknown>) => {
      await pass(0);
      await pass(ms);
      await work;
      return reports.splice(0).map(({ type, text }) => `${type}: ${text}`);
    };
    hooks.on("PreToolUse", takes(299));
    expect(await during(1000, shell(turn))).toEqual([]);
    hooks.on("PostToolUse", takes(301));
    expect(await during(1000, shell(turn))).toEqual(["status: Running post_tool_use hook…", "done: "]);
    for (const ms of [200, 200, 200]) hooks.on("Stop", takes(ms));
    expect(await during(1000, turn.stop())).toEqual(["status: Running 3 stop hooks…", "done: "]);
  });

  test("a failure and a refusal get Grok's lines, without control characters", async () => {
    const handlers = ["echo fine", "printf 'no\\033 jq\\nmore' >&2; exit 1", "echo Not on main >&2; exit 2"];
    const { run, said } = await embed({ [GROK]: grouped("PreToolUse", handlers) });
    await run();
    expect([...said("failure"), ...said("refusal"), ...said("problem")]).toEqual([
      expect.stringMatching(/^pre_tool_use hook \(global\/guard\) failed, ignored: exit code 1: no jq/),
      "pre_tool_use hook (global/guard) denied: Not on main",
    ]);
  });

  test("a managed hook is not named, and a faulty file is", async () => {
    const { run, said, scratch } = await embed({ [MANAGED]: managed, [CLAUDE]: "{\n oops" });
    await run();
    expect(said("refusal")).toEqual(["a managed policy hook denied: managed"]);
    expect(said("problem")).toEqual([expect.stringContaining(`${scratch.path(CLAUDE)}:2`)]);
  });

  test("go to stderr without a listener, and a listener that throws changes no verdict", async () => {
    const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
    onTestFinished(() => warn.mockRestore());
    const { hooks, run } = await embed({}, { onReport: undefined });
    hooks.on("PreToolUse", () => Promise.reject(new Error("Broken")));
    await run();
    expect(warn.mock.calls).toEqual([[expect.stringContaining("failed, ignored: Broken")]]);
    hooks.on("PreToolUse", () => deny("No"));
    expect(await run("ls", { onReport: () => expect.unreachable() })).toMatchObject({ by: "hook" });
  });
});

describe("a service", () => {
  test("runs many sessions at once, each with its own folder, home, environment and trust", async () => {
    const { run, scratch, reports } = await embed();
    const tenants = Array.from({ length: 12 }, (_, index) => ({ id: `t${index}`, trust: index % 2 === 0 }));
    const outcomes = tenants.map(({ id, trust }) => {
      const [home, cwd] = [`${scratch.root}/${id}/home`, `${scratch.root}/${id}/repo`];
      scratch.write(`${home}/.claude/settings.json`, refuses(`user ${id} $TENANT $HOME`));
      scratch.write(`${cwd}/.claude/settings.json`, refuses(`project ${id}`));
      return run("ls", { id, home, cwd, trust, env: { TENANT: id } });
    });
    const said = (await Promise.all(outcomes)).map(({ toModel }) => toModel.match(/(user|project) t\d.*/g));
    expect(said).toEqual(
      tenants.map(({ id, trust }) => [
        `user ${id} ${id} ${scratch.root}/${id}/home`,
        ...(trust ? [`project ${id}`] : []),
      ]),
    );
    const warned = reports.filter(({ text }) => text.includes("not trusted")).map(({ sessionId }) => sessionId);
    expect(new Set(warned)).toEqual(new Set(tenants.filter(({ trust }) => !trust).map(({ id }) => id)));
  });

  test("keeps its own variables from hooks, and from a tenant's choice of files", async () => {
    const { run, scratch } = await embed(
      { [CLAUDE]: refuses("key=$SERVICE_KEY."), "own/settings.json": refuses("the service's") },
      { env: undefined, home: "/nonexistent" },
    );
    vi.stubEnv("SERVICE_KEY", "k");
    vi.stubEnv("CLAUDE_CONFIG_DIR", scratch.path("own"));
    onTestFinished(() => void vi.unstubAllEnvs());
    expect((await run("ls", { home: scratch.home })).toModel).toContain("key=k.");
    expect((await run("ls", { home: scratch.home, env: {} })).toModel).toContain("key=.");
  });

  test("gives a tenant its own user files, wherever the engine's env has moved the service's", async () => {
    const { scratch } = await embed({ [CLAUDE]: refuses("tenant's"), "own/settings.json": refuses("service's") });
    const { run } = await embed({}, { env: { HOME: scratch.root, CLAUDE_CONFIG_DIR: scratch.path("own") } });
    expect((await run()).toModel).toContain("service's");
    expect((await run("ls", { home: scratch.home })).toModel).toContain("tenant's");
  });

  test.for<[SourceKind[] | undefined, string[]]>([
    [undefined, ["managed", "user", "project"]],
    [["managed"], ["managed"]],
    [["user"], ["user"]],
    [["project"], ["project"]],
    [[], []],
  ])("with sources %j loads %j", async ([sources, scopes]) => {
    const files = { [MANAGED]: managed, [CLAUDE]: refuses("user"), ".claude/settings.json": refuses("project") };
    const { hooks } = await embed(files, { sources, trust: true });
    expect(hooks.list().hooks.map(({ source, state }) => [source.scope, state])).toEqual(
      scopes.map((scope) => [scope, "active"]),
    );
  });

  test("adds files and plugins of its own, and hears of a wrong path or source", async () => {
    const files = { "policy.json": refuses("file"), "kit/hooks/hooks.json": refuses("plugin") };
    const { run, scratch, said } = await embed(files, { sources: [] });
    const extra = [
      { format: "grok", file: scratch.path("policy.json") },
      { format: "claude", plugin: scratch.path("kit") },
      { format: "cursor", file: scratch.path("missing.json") },
    ];
    expect((await run("ls", { extra })).toModel).toMatch(/file.*plugin/s);
    expect(said("problem")).toEqual([expect.stringContaining("missing.json")]);
    await expect(run("ls", { sources: ["projects" as never] })).rejects.toThrow('no source "projects"');
  });

  test("takes trust from the user's store by default", async () => {
    const { run, scratch } = await embed({ ".claude/settings.json": refuses("project") });
    expect(await run()).toMatchObject({ status: "ok" });
    scratch.trust();
    expect(await run()).toMatchObject({ status: "refused" });
    expect(await run("ls", { trust: (_folder, stored) => !stored() })).toMatchObject({ status: "ok" });
  });
});

test("hooks start in shells that were started ahead of time, which close() dismisses", async () => {
  const { hooks, begin } = await embed({ [CLAUDE]: refuses("pid $$") });
  const { turn } = await begin();
  const waiting = () => childrenOf(process.pid).flatMap(({ pid, command }) => (command.endsWith("sh -s") ? pid : []));
  await eventually(async () => {
    const before = waiting();
    expect(before).toContain(Number(/pid (\d+)/.exec((await shell(turn)).toModel)?.[1]));
  });
  await hooks.close();
  await eventually(() => expect(waiting()).toEqual([]));
  await expect(hooks.startSession()).rejects.toThrow("closed");
});

test("after await using, nothing keeps the process alive, and nothing is left behind", async () => {
  const { scratch } = await embed({
    [CLAUDE]: grouped("PreToolUse", [{ command: '"$HOME/slow" async', async: true }, '"$HOME/slow" gate']),
    "~/slow": '#!/bin/sh\necho $$ > "$HOME/draft.$1"; mv "$HOME/draft.$1" "$HOME/$1"; exec sleep 600',
  });
  const path = (file: string) => fileURLToPath(new URL(file, import.meta.url));
  const loader = path("../../../../node_modules/tsx/dist/loader.mjs");
  const { status, stdout } = spawnSync(process.execPath, ["--import", loader, path("busy-host.ts"), scratch.tmp], {
    cwd: scratch.project,
    env: { ...bareEnv(scratch.home), TSX_TSCONFIG_PATH: path("../../../../tsconfig.json") },
    encoding: "utf8",
    timeout: 50_000,
  });
  expect({ status, stdout }).toEqual({ status: 0, stdout: "cancelled\n" });
  await eventually(() => expect(["~/async", "~/gate"].map(scratch.read).map(Number).filter(isAlive)).toEqual([]));
  expect(readdirSync(scratch.tmp)).toEqual([]);
});
