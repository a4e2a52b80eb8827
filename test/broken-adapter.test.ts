import { setTimeout as sleep } from "node:timers/promises";
import { type Adapter, CrosshookError, discover, sampleCall } from "@crosshook/core";
import { createHooks } from "@crosshook/sdk";
import { adapterNamed, answerHost, builtInAdapters, foreignHooks } from "@crosshook/sdk/engine";
import { check, fireSample, install, migrate, overview, uninstall } from "@crosshook/sdk/manage";
import { describe, expect, test } from "vitest";
import { messagesOf, shell } from "./support/engine.ts";
import { bareEnv, type Scratch } from "./support/scratch.ts";
import { scratchForTest } from "./support/scratch-for-test.ts";

const isPart = (value: unknown): value is object => Object.getPrototypeOf(value ?? 0) === Object.prototype;

/** The dotted names of all of an adapter's functions, those behind `manage` included. */
async function functionsOf(part: object): Promise<string[]> {
  const names: string[] = [];
  for (const [name, member] of Object.entries(part)) {
    if (typeof member === "function") names.push(name);
    const inner = name === "manage" ? { ...(await member()) } : member;
    if (isPart(inner)) names.push(...(await functionsOf(inner)).map((rest) => `${name}.${rest}`));
  }
  return names;
}

function withMember<T>(part: T, [name, ...rest]: string[], member: unknown): T {
  if (name === undefined) return member as T;
  const old = part[name];
  const isLoader = name === "manage" && rest.length > 0;
  return {
    ...part,
    [name]: isLoader ? async () => withMember(await old(), rest, member) : withMember(old, rest, member),
  };
}

const replaced = (format: string, path: string, member: unknown): Adapter[] =>
  builtInAdapters.map((each) => (each.format === format ? withMember(each, path.split("."), member) : each));

/** A Grok guard that refuses, and a hook that does nothing in each format that is going to break. */
function setUp(): Scratch {
  const scratch = scratchForTest();
  const group = (command: string) => [{ hooks: [{ type: "command", command }] }];
  const guard = group("echo Not today >&2; exit 2");
  scratch.write("~/.grok/hooks/guard.json", { hooks: { PreToolUse: guard, Stop: guard } });
  scratch.write("~/.claude/settings.json", { hooks: { PreToolUse: group("true claude"), Stop: group("true claude") } });
  scratch.write("~/.gemini/settings.json", { hooks: { BeforeTool: group("true gemini") } });
  scratch.write("~/.cursor/hooks.json", { version: 1, hooks: { preToolUse: [{ command: "true cursor" }] } });
  return scratch;
}

const where = ({ project, home, root }: Scratch) => ({ cwd: project, env: bareEnv(home), systemRoot: root });

/** What the bridge answers to one event of Codex. */
function bridge(scratch: Scratch, adapters: Adapter[], event: object) {
  const options = { ...where(scratch), adapters, host: adapterNamed("codex", adapters) };
  const value = JSON.stringify({ session_id: "s", turn_id: "t", cwd: scratch.project, ...event });
  const select = (roots, decoded) => foreignHooks(options, roots, decoded);
  return answerHost({ ...options, input: { value }, entry: "run", select });
}

const CALL = { hook_event_name: "PreToolUse", tool_name: "Bash", tool_input: { command: "ls" } };

const victims = await Promise.all(
  ["claude", "cursor", "gemini"].map(async (format) =>
    (await functionsOf(adapterNamed(format, builtInAdapters))).map((path) => ({ format, path })),
  ),
);
/** Each function once, in the first format that has it. */
const everyFunction = [
  ...new Map(
    victims
      .flat()
      .toReversed()
      .map((each) => [each.path, each]),
  ).values(),
];

test.for(everyFunction)(
  "a throw in $path of $format is reported, and costs no other format",
  async ({ format, path }) => {
    const scratch = setUp();
    let thrown = false;
    const adapters = replaced(format, path, () => {
      // A failed guess at another agent's payload costs nothing.
      thrown = path !== "host.recognises";
      throw new Error("boom");
    });
    const options = { ...where(scratch), adapters };
    function expectReported(messages: string): void {
      expect(messages.includes("boom"), messages).toBe(thrown);
      thrown = false;
    }

    const host = adapterNamed("codex", adapters);
    const fired = await fireSample(sampleCall(shell("ls")), scratch.project, { ...options, host });
    expect(fired.outcome).toMatchObject({ decision: "deny", reason: expect.stringContaining("Not today") });
    expectReported(messagesOf(fired));

    const replies = [
      await bridge(scratch, adapters, CALL),
      await bridge(scratch, adapters, { hook_event_name: "Stop" }),
    ];
    for (const { stdout } of replies) expect(stdout).toContain("Not today");
    expectReported(JSON.stringify(replies));

    const reports: string[] = [];
    const hooks = await createHooks({ ...options, tools: { sh: "shell" }, onReport: ({ text }) => reports.push(text) });
    const session = await hooks.startSession();
    const skill = { hooks: { PreToolUse: [{ hooks: [{ type: "command", command: "true skill" }] }] } };
    session.addSkill({ format, file: scratch.path("~/skill/SKILL.md"), ...skill });
    const turn = await session.prompt("Go");
    expect(await turn.runTool({ name: "sh", input: { command: "ls" } }, () => "ran")).toMatchObject({
      status: "refused",
    });
    await turn.stop("Done");
    await hooks.close();
    expectReported(reports.join("\n"));

    expectReported(messagesOf(await check({ ...options, host })));
    const installed = await install({
      ...options,
      agents: ["codex"],
      node: process.execPath,
      script: "/crosshook.cjs",
    });
    expect(installed.agents).toMatchObject([{ host: "codex", changes: [{ before: undefined }] }]);
    expectReported(messagesOf(installed));
    expectReported(messagesOf(await uninstall(options)));
    expect(scratch.read("~/.codex/hooks.json")).toBeUndefined();
    expect((await overview(options)).agents).toContainEqual(expect.objectContaining({ format: "grok", hooks: 2 }));
  },
);

describe("an adapter that a command cannot do without", () => {
  const fail = () => {
    throw new Error("boom");
  };
  const refusal = new CrosshookError(
    "The cursor adapter failed (boom), so nothing was done. Upgrade it, or report this to its author.",
  );

  test.for(["host.abilities", "host.reply"])("does not lose a refusal in %s", async (path) => {
    const reply = await bridge(setUp(), replaced("codex", path, fail), CALL);
    expect(reply.stdout + reply.stderr).toContain("(boom). This was refused, since a hook objected");
    expect(reply.exitCode === 2 || reply.stdout.includes('"deny"')).toBe(true);
  });

  test("is named by fire", async () => {
    const scratch = setUp();
    const adapters = replaced("cursor", "dialect.present", fail);
    const options = { ...where(scratch), adapters, host: adapterNamed("cursor", adapters) };
    await expect(fireSample(sampleCall(shell("ls")), scratch.project, options)).rejects.toEqual(refusal);
  });

  test.for(["discover", "manage.migrate.losses"])("stops migrate in %s, and earlier entries stay", async (path) => {
    const scratch = setUp();
    const options = { ...where(scratch), from: "claude", to: "cursor", node: "/node", script: "/crosshook" };
    await migrate({ ...options, adapters: builtInAdapters });
    const migrated = scratch.read("~/.cursor/hooks.json");
    expect(migrated).toContain("true claude");
    const again = migrate({ ...options, adapters: replaced("claude", path, fail) });
    await expect(again).rejects.toThrow("The claude adapter failed (boom)");
    expect(scratch.read("~/.cursor/hooks.json")).toBe(migrated);
  });

  test("stops install before any file has changed", async () => {
    const scratch = setUp();
    const adapters = replaced("cursor", "manage.install.entry", fail);
    const options = { ...where(scratch), adapters, agents: ["codex", "cursor"], node: "/node", script: "/crosshook" };
    await expect(install(options)).rejects.toEqual(refusal);
    expect(scratch.read("~/.codex/hooks.json")).toBeUndefined();
  });
});

test("a hook whose payload cannot be built fails, and is not left to act on none", async () => {
  const scratch = setUp();
  scratch.write("~/.cursor/hooks.json", { version: 1, hooks: { preToolUse: [{ command: "cat; touch ~/acted" }] } });
  const present = () => [[{ event: "preToolUse", payload: () => JSON.parse("boom") }]];
  const { stdout, stderr } = await bridge(scratch, replaced("cursor", "dialect.present", present), CALL);
  expect(stdout + stderr).toMatch(/failed and was ignored: .*boom/);
  await sleep(100);
  expect(scratch.read("~/acted")).toBeUndefined();
});

test("a decision that an adapter has misspelt is a failure that the user hears of", async () => {
  const adapters = replaced("cursor", "dialect.read", () => ({ decision: "denied" }));
  const { stdout, stderr } = await bridge(setUp(), adapters, CALL);
  expect(stdout + stderr).toMatch(/the cursor adapter could not read its answer .*unknown decision .*denied/);
});

test("a parser that throws for another format's file leaves that format its own hooks", () => {
  const scratch = setUp();
  const preToolUse = [{ command: "true" }, { matcher: "Bash", hooks: [{ type: "command", command: "true" }] }];
  scratch.write("~/.cursor/hooks.json", { version: 1, hooks: { preToolUse } });
  const adapters = replaced("grok", "parse", () => JSON.parse("boom"));
  const set = discover({ ...where(scratch), roots: [scratch.project], adapters });
  expect(set.hooks.filter(({ format }) => format === "cursor")).toHaveLength(1);
  expect(messagesOf(set)).toContain("The grok adapter failed");
});

test.for([undefined, {}, { hooks: [null] }, { hooks: [{}] }])("a discovery of %j costs only its format", (found) => {
  const scratch = setUp();
  const set = discover({ ...where(scratch), roots: [], adapters: replaced("claude", "discover", () => found) });
  expect(set.hooks.map(({ format }) => format)).toEqual(["grok", "grok", "cursor", "gemini"]);
  expect(messagesOf(set)).toMatch(/The claude adapter failed .* no Claude Code hook runs/);
});

test.for([
  ["contract", 2, /contract 2, and this crosshook runs contract 1\. Upgrade @crosshook\/cli/],
  ["contract", 0, /contract 0, .* Upgrade the package that holds the cursor adapter/],
  ["contract", undefined, /states no contract/],
  ["dialect.read", undefined, /lacks dialect\.read/],
  ["discover", async () => ({ hooks: [] }), /discover is async/],
] as const)("an SDK host hears at once of an adapter whose %s is %s", async ([path, member, message]) => {
  const adapters = replaced("cursor", path, member);
  await expect(createHooks({ ...where(scratchForTest()), adapters })).rejects.toThrow(message);
});
