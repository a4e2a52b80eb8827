import { expect, test } from "vitest";
import { CLAUDE, embed, grouped, shell } from "./host.ts";

const refuses = grouped("PreToolUse", ["exit 2"]);
const PROJECT = ".claude/settings.json";

test("the slash commands take effect in a running session and its subagents", async () => {
  const { begin } = await embed({ [PROJECT]: refuses, "~/mine/a.json": refuses });
  const { session, turn } = await begin();
  const inner = (await session.startSubagent({ type: "plan" })).resume();
  const { slashCommand } = await session.control();
  const after = async (command: string) => {
    await slashCommand(command);
    return [(await shell(turn)).status, (await shell(inner)).status];
  };
  expect(await after("/hooks-list")).toEqual(["ok", "ok"]);
  expect(await after("/hooks-trust")).toEqual(["refused", "refused"]);
  expect(await after("/hooks-untrust")).toEqual(["ok", "ok"]);
  expect(await after("/hooks-add ~/mine")).toEqual(["refused", "refused"]);
  expect(await after("/hooks-remove ~/mine")).toEqual(["ok", "ok"]);
});

test("/hooks-list shows what the session has loaded, skills included, until it reloads", async () => {
  const { begin, scratch } = await embed({ [CLAUDE]: grouped("Stop", ["./old"]) });
  const [{ session }, other] = [await begin(), await begin()];
  session.addSkill({ format: "claude", file: scratch.path("~/skills/a/SKILL.md"), ...grouped("Stop", ["./skill"]) });
  scratch.write(CLAUDE, grouped("Stop", ["./new"]));
  const { slashCommand } = await session.control();
  expect(await slashCommand("/hooks-list")).toMatch(/\.\/old.*\.\/skill/s);
  session.reload();
  expect(await slashCommand("/hooks-list")).toMatch(/\.\/new.*\.\/skill/s);
  expect(other.session.list()).toMatchObject([{ handler: { command: "./old" } }]);
});

test("one tenant's changes stay in its own home", async () => {
  const { begin, scratch, run } = await embed({ [PROJECT]: refuses, "~/a/.keep": "", "~/b/.keep": "" });
  const [a, b] = [{ home: scratch.path("~/a") }, { home: scratch.path("~/b") }];
  const control = await (await begin(a)).session.control();
  await control.trust();
  const statuses = () => Promise.all([a, b, {}].map(async (tenant) => (await run("ls", tenant)).status));
  expect(await statuses()).toEqual(["refused", "ok", "ok"]);
  await (await (await begin(b)).session.control()).trust();
  await control.disable(control.list().hooks[0]?.id ?? "");
  expect(await statuses()).toEqual(["ok", "refused", "ok"]);
});

test("a change that the host's options overrule is refused, and writes nothing", async () => {
  const { begin, scratch } = await embed({ [PROJECT]: refuses, "~/mine/a.json": refuses });
  const answer = async (options: Parameters<typeof begin>[0], command: string) =>
    (await (await begin(options)).session.control()).slashCommand(command);
  expect(await answer({ trust: true }, "/hooks-untrust")).toContain("This program decides");
  expect(await answer({ trust: () => false }, "/hooks-trust")).toContain("This program decides");
  expect(await answer({ sources: ["project"] }, "/hooks-add ~/mine")).toContain("loads no user files");
  expect(["~/.grok/trusted_folders.toml", "~/.grok/hooks-paths"].map(scratch.read)).toEqual([undefined, undefined]);
  expect(await answer({ trust: (_folder, stored) => stored() }, "/hooks-trust")).toContain("is now trusted");
});

test("enable and disable say when the host's own switch outranks them", async () => {
  const { hooks, begin } = await embed({ [CLAUDE]: refuses });
  const control = await (await begin()).session.control();
  const id = control.list().hooks[0]?.id ?? "";
  hooks.setEnabled(id, false);
  expect((await control.enable(id)).message).toContain("It still does not run: the host has disabled it.");
  hooks.setEnabled(id, true);
  expect((await control.disable(id)).message).toContain("It still runs: the host has enabled it.");
});

test("tryHook runs a hook with the host's evaluator", async () => {
  const files = { [CLAUDE]: grouped("Stop", [{ type: "prompt", prompt: "Done?" }]) };
  const { begin } = await embed(files, { evaluate: () => ({ ok: false, reason: "Not yet" }) });
  const control = await (await begin()).session.control();
  const { run } = await control.tryHook(control.list().hooks[0]?.id ?? "");
  expect(run.answer).toMatchObject({ decision: "block", reason: expect.stringContaining("Not yet") });
});
