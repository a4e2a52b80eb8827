import { spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { denialIn, HOSTS, noticeIn, payloadOf, under } from "../../../test/support/bridged.ts";
import { crosshook } from "../../../test/support/cli.ts";
import { flat, grouped } from "../../../test/support/hook-files.ts";
import { installFromCopy } from "../../../test/support/installed.ts";
import { bareEnv } from "../../../test/support/scratch.ts";

const OWN_FILE = {
  claude: "~/.claude/settings.json",
  cursor: "~/.cursor/hooks.json",
  grok: "~/.grok/hooks/crosshook.json",
  codex: "~/.codex/hooks.json",
  gemini: "~/.gemini/settings.json",
};

function withBoth(host) {
  const agent = under(host);
  agent.hooks({ PreToolUse: ["echo >> ~/users"] });
  agent.hooks({ PreToolUse: ["echo >> ~/projects"] }, agent.projectFile);
  const counts = () => ({ users: agent.lines("users"), projects: agent.lines("projects") });
  return { ...agent, counts, byProject: () => agent.at("before", {}, { args: ["--project", "."] }) };
}

describe.for(HOSTS)("under %s", (host) => {
  test("an untrusted project's hooks do not run, the user is told once, and trust lets them run", async () => {
    const agent = withBoth(host);
    expect(noticeIn(host, (await agent.at("before")).reply)).toMatch(/1 hook will not run.*crosshook trust/);
    expect((await agent.at("before")).reply).toEqual({});
    expect(agent.counts()).toEqual({ users: 2, projects: 0 });
    agent.trust();
    await agent.at("before");
    expect(agent.counts()).toEqual({ users: 3, projects: 1 });
  });

  test("a project's entry runs that folder's hooks alone, and needs no trust", async () => {
    const agent = withBoth(host);
    expect((await agent.byProject()).reply).toEqual({});
    expect(agent.counts()).toEqual({ users: 0, projects: 1 });
  });

  test("a project's entry stands down only for a user's entry in a trusted folder", async () => {
    const agent = withBoth(host);
    agent.trust();
    await agent.byProject();
    expect(agent.counts().projects).toBe(1);
    expect((await crosshook(agent, ["install", host])).code).toBe(0);
    await agent.byProject();
    // Codex runs a user's entry only once the user has approved it there.
    expect(agent.counts().projects).toBe(host === "codex" ? 2 : 1);
    agent.trust(agent.tmp);
    await agent.byProject();
    expect(agent.counts().projects).toBe(host === "codex" ? 3 : 2);
  });

  test("a project's entry grants no trust to a nested checkout", async () => {
    const agent = withBoth(host);
    agent.git("init", "vendor");
    agent.hooks({ PreToolUse: ["echo >> ~/nested"] }, `vendor/${agent.projectFile}`);
    const cwd = agent.path("vendor");
    await agent.at("before", { cwd }, { cwd, args: ["--project", agent.project] });
    expect([agent.counts().projects, agent.lines("nested")]).toEqual([1, 0]);
  });

  test("the host's own hooks are left to it, and the bridge never calls itself", async () => {
    const agent = under(host);
    const gate = payloadOf(agent, host, "before").hook_event_name;
    agent.write(OWN_FILE[host], (host === "cursor" ? flat : grouped)(gate, ["echo >> ~/own"]));
    agent.hooks({ PreToolUse: [`crosshook run --host ${host}`] });
    expect([(await agent.at("before")).reply, agent.lines("own"), await agent.log()]).toEqual([{}, 0, []]);
  });

  test("an installed entry guards, and once crosshook is gone it says so and blocks nothing", () => {
    const agent = under(host);
    agent.hooks({ PreToolUse: ["echo no way >&2; exit 2"] });
    const remove = installFromCopy(agent, "a copy", host);
    function call(moment) {
      const payload = payloadOf(agent, host, moment);
      const [entry] = JSON.parse(agent.read(OWN_FILE[host])).hooks[payload.hook_event_name];
      const env = { ...bareEnv(agent.home), PATH: agent.tmp };
      const options = { cwd: agent.project, env, input: JSON.stringify(payload), encoding: "utf8" } as const;
      const { status, stdout, stderr } = spawnSync("/bin/sh", ["-c", (entry.hooks?.[0] ?? entry).command], options);
      return { status, stderr, reply: JSON.parse(stdout || "{}") };
    }
    expect(denialIn(host, call("before").reply)).toBeDefined();
    remove();
    const [start, before] = [call("start"), call("before")];
    expect(noticeIn(host, start.reply) ?? (host === "cursor" ? "" : start.stderr)).toContain("was not found");
    expect([before.status < 2, denialIn(host, before.reply)]).toEqual([true, undefined]);
  });
});

test("a project's entry does not stand down for a user's entry that the host has switched off", async () => {
  const agent = withBoth("grok");
  agent.trust();
  agent.write(OWN_FILE.grok, grouped("PreToolUse", ["crosshook run --host grok"]));
  agent.write("~/.grok/disabled-hooks", "global/crosshook:pre_tool_use[0].hooks[0]\n");
  await agent.byProject();
  expect(agent.counts().projects).toBe(1);
});

test("the user's entry does not warn of hooks that the project's own entry runs", async () => {
  const agent = withBoth("claude");
  await crosshook(agent, ["install", "claude", "--scope", "project"]);
  expect([(await agent.at("before")).reply, agent.counts()]).toEqual([{}, { users: 1, projects: 0 }]);
});

test("an empty --project trusts no folder", async () => {
  const agent = withBoth("claude");
  await agent.at("before", {}, { args: ["--project", ""] });
  expect(agent.counts().projects).toBe(0);
});

test("a program that the host runs itself is not run again for another format", async () => {
  const agent = under("claude");
  const script = agent.write("~/count.sh", "#!/bin/sh\necho >> ~/runs\n");
  agent.hooks({ PreToolUse: [script] });
  agent.hooks({ PreToolUse: [script] }, OWN_FILE.claude);
  await agent.at("before");
  expect(agent.lines("runs")).toBe(0);
  agent.write(OWN_FILE.claude, { ...grouped("PreToolUse", [script]), disableAllHooks: true });
  await agent.at("before");
  expect(agent.lines("runs")).toBe(1);
});

test("of an untrusted project's hooks, those that Cursor may import are not said to stay idle", async () => {
  const agent = under("cursor");
  const notice = async () => noticeIn("cursor", (await agent.at("before")).reply);
  agent.hooks({ PreToolUse: ["true"] }, ".grok/hooks/ours.json");
  expect(await notice()).toMatch(/1 hook will not run: .* there\.\n/);
  agent.write(".claude/settings.json", grouped("PreToolUse", ["exit 0"], "Bash"));
  expect(await notice()).toMatch(
    /2 hooks will not run through the bridge: .* may still run 1 of them by its own import/,
  );
  const report = async (host) => (await crosshook(agent, ["install", host, "--dry-run"])).stdout;
  expect(await report("cursor")).toMatch(/exit 0\n.*Until then Cursor imports it/);
  expect(await report("grok")).not.toContain("Until then");
});

test("a notice about the project stays whole when a hook prints the same words", async () => {
  const agent = under("cursor");
  agent.hooks({ PreToolUse: ["cat >&2; expr 3 - 2 >&2; exit 3"] });
  agent.hooks({ PreToolUse: ["true"] }, ".grok/hooks/ours.json");
  const message = `1 hook will not run: ${agent.project} is not trusted; run "crosshook trust" there.`;
  expect(noticeIn("cursor", (await agent.at("before")).reply)).toContain(message);
  expect((await agent.log())[0].problems).toContainEqual(expect.objectContaining({ message }));
});
