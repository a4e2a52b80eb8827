import assert from "node:assert/strict";
import { LIMITS } from "@crosshook/core";
import { crosshook } from "../../test/support/cli.ts";
import { engineIn, type Scenario, writeHooks } from "./scenario.ts";

export const HEAP_LIMIT_MB = 128;
const QUICK_MS = 2000;

export const payload: Scenario = async ({ scratch, short }) => {
  writeHooks(scratch, { Bash: [{ command: "cat >seen; tail -c 2000 seen | grep -q needle && exit 2" }] });
  const command = `${"echo 'é' \"x\"\n".repeat((short ? 5e6 : 50e6) / 14)}needle`;
  const hooks = await engineIn(scratch, { tools: { run: "shell" } });
  const turn = await (await hooks.startSession()).prompt("go");
  const { status } = await turn.runTool({ name: "run", input: { command } }, () => "");
  await hooks.close();
  assert.equal(status, "refused");
  assert.ok(JSON.parse(scratch.read("seen") ?? "").tool_input.command === command, "the guard saw something else");
  return `a command of ${(Buffer.byteLength(command) / 1e6).toFixed(0)} MB reaches its guard whole`;
};

export const limits: Scenario = async ({ scratch, short }) => {
  writeHooks(scratch, { "*": [{ command: "cat >/dev/null" }] });
  let worstMs = 0;
  async function timed<T>(work: () => Promise<T>): Promise<T> {
    const started = performance.now();
    const result = await work();
    worstMs = Math.max(worstMs, performance.now() - started);
    return result;
  }
  const env = { NODE_OPTIONS: `--max-old-space-size=${HEAP_LIMIT_MB}` };
  const huge = "x".repeat(LIMITS.payload + 1);
  const inputs = [
    [`{"a":"${huge}"}`, /larger than 64 MiB/],
    [`{"a":${"[".repeat(20e6)}${"]".repeat(20e6)}}`, /deeper than/],
  ] as const;
  for (const [input, cause] of inputs) {
    for (const [command, exit] of [
      ["fire", 1],
      ["run", 2],
    ] as const) {
      const { code, stderr } = await timed(() => crosshook(scratch, [command, "--host", "grok"], { input, env }));
      assert.match(stderr, cause);
      assert.equal(code, exit);
    }
  }

  const hooks = await engineIn(scratch, { tools: { Run: "other" } });
  const turn = await (await hooks.startSession()).prompt("go");
  let deep: object = {};
  for (let level = 0; level < 100_000; level++) deep = { deep };
  for (const input of [{ huge }, deep]) {
    const { status, toModel } = await timed(() => turn.runTool({ name: "Run", input }, () => ""));
    assert.equal(status, "refused");
    assert.match(toModel, /larger than|deep/);
  }
  await hooks.close();

  scratch.write("~/.claude/settings.json", `{"a":"${"x".repeat(LIMITS.hookFile)}"}`);
  scratch.write("~/.cursor/hooks.json", "[".repeat(2e6));
  scratch.write("~/.grok/config.toml", `a = ${"[".repeat(2e6)}`);
  const { stdout } = await timed(() => crosshook(scratch, ["list"], { env }));
  for (const cause of [/larger than 4 MiB/, /deeper than/, /not valid TOML/]) assert.match(stdout, cause);
  assert.ok(short || worstMs < QUICK_MS, `a refusal took ${worstMs} ms`);
  return `payloads and files past their limits are refused within ${worstMs.toFixed(0)} ms, the commands on a ${HEAP_LIMIT_MB} MB heap`;
};

export const backtracking: Scenario = async ({ scratch, short }) => {
  const name = `${"a".repeat(60)}!`;
  const matchers = [
    "^(a+)+$",
    "^(a|a)*$",
    "(.*a){30}$",
    `${"a*".repeat(25)}b`,
    `^${"a?".repeat(60)}${"a".repeat(60)}$`,
  ];
  const many = Array.from({ length: 100 }, (_, index) => `${matchers[index % matchers.length]}|x${index}`);
  writeHooks(scratch, Object.fromEntries(many.map((matcher) => [matcher, [{ command: "exit 2" }]])));
  const hooks = await engineIn(scratch, { tools: { [name]: "other" } });
  const turn = await (await hooks.startSession()).prompt("go");
  const started = performance.now();
  const { status } = await turn.runTool({ name, input: {} }, () => "");
  const ms = performance.now() - started;
  await hooks.close();
  assert.equal(status, "refused");
  assert.ok(short || ms < QUICK_MS, `matching took ${ms} ms`);
  return `${many.length} matchers that backtrack for ever hold a call for ${ms.toFixed(0)} ms, and count as matches`;
};
