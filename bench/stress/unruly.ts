import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { processes } from "../../test/support/processes.ts";
import { engineIn, openDescriptors, type Scenario, writeHooks } from "./scenario.ts";

/** Tells this run's sleepers from any others, and ends them if the engine does not. */
const SLEEP = `sleep 120.${process.pid}`;
const brief = { timeout: 0.2 };
const closed = { onFailure: "block" };

/** Each tool's hook, how often the tool is called, and whether the hook alone refuses it. */
const TOOLS: Record<string, [hook: object, weight: number, refuses: boolean]> = {
  Pass: [{ command: "cat >/dev/null" }, 40, false],
  Deny: [{ command: "echo no >&2; exit 2" }, 10, true],
  Hang: [{ command: SLEEP, ...brief }, 4, false],
  HangClosed: [{ command: `${SLEEP} # closed`, ...brief, ...closed }, 4, true],
  IgnoreTerm: [{ command: `trap '' TERM INT HUP; ${SLEEP}; ${SLEEP}`, ...brief }, 4, false],
  ForkAndHang: [{ command: `${SLEEP} & (${SLEEP} &); ${SLEEP}`, ...brief }, 4, false],
  ForkAndDeny: [{ command: "sleep 0.3 & echo no >&2; exit 2" }, 4, true],
  Flood: [{ command: `yes ${SLEEP}`, ...closed }, 1, true],
  CloseStdin: [{ command: "exec <&-; sleep 0.01; echo no >&2; exit 2" }, 8, true],
  Die: [{ command: "kill -s KILL $$" }, 6, false],
  DieClosed: [{ command: "kill -s TERM $$", ...closed }, 6, true],
};

function heapMb(): number {
  // V8 frees dead buffers on another thread, and only the next collection waits for that.
  globalThis.gc?.();
  globalThis.gc?.();
  const { heapUsed, external } = process.memoryUsage();
  return (heapUsed + external) / 2 ** 20;
}

const leftOver = () => processes().filter(({ parent, command }) => parent === process.pid || command.includes(SLEEP));

export const unruly: Scenario = async ({ scratch, seed, short }) => {
  const [count, sessions] = short ? [300, 10] : [10_000, 50];
  const guard = { command: "if grep -q forbidden; then echo guarded >&2; exit 2; fi" };
  const entries = Object.entries(TOOLS);
  writeHooks(scratch, { "*": [guard], ...Object.fromEntries(entries.map(([name, [hook]]) => [name, [hook]])) });
  const tool = fc.constantFrom(...entries.flatMap(([name, [, weight]]) => Array<string>(weight).fill(name)));
  const calls = fc.sample(fc.noBias(fc.tuple(tool, fc.nat(3))), { seed, numRuns: count });

  async function play(part: typeof calls): Promise<void> {
    const hooks = await engineIn(scratch, { tools: Object.fromEntries(entries.map(([name]) => [name, "other"])) });
    const session = async () => {
      const turn = await (await hooks.startSession()).prompt("go");
      for (let call = part.pop(); call; call = part.pop()) {
        const [name, die] = call;
        // More than a pipe holds, so that the write is cut off.
        const padding = name === "CloseStdin" ? "x".repeat(300_000) : "";
        const { status, toModel } = await turn.runTool(
          { name, input: { padding, word: die ? "fine" : "forbidden" } },
          () => "",
        );
        assert.equal(status, TOOLS[name]?.[2] || !die ? "refused" : "ok", `${name}: ${toModel}`);
        assert.equal(toModel.includes("guarded"), !die, `${name}: ${toModel}`);
      }
    };
    await Promise.all(Array.from({ length: sessions }, session));
    await hooks.close();
    for (let tries = 0; tries < 200 && leftOver().length > 0; tries++) await sleep(50);
    assert.deepEqual(leftOver(), [], "processes are left");
    await sleep(50);
  }

  // Node opens a few descriptors for good with its first child, and compiles code as it goes.
  await play(calls.splice(0, count / 10));
  const [descriptors, heap] = [openDescriptors(), heapMb()];
  await play(calls);
  const growthMb = heapMb() - heap;
  assert.equal(openDescriptors(), descriptors, "descriptors are left");
  assert.ok(growthMb < 5, `memory grew by ${growthMb} MB`);
  return `${count} calls in ${sessions} sessions, all verdicts right; no process or descriptor left, heap changed by ${growthMb.toFixed(1)} MB`;
};

export const deadline: Scenario = async ({ scratch, short }) => {
  writeHooks(scratch, { Hang: [{ command: `trap '' TERM; ${SLEEP} & ${SLEEP}`, ...brief, ...closed }] });
  const hooks = await engineIn(scratch, { tools: { Hang: "other" } });
  const turn = await (await hooks.startSession()).prompt("go");
  let worstMs = 0;
  for (let call = 0; call < (short ? 2 : 20); call++) {
    const started = performance.now();
    const { toModel } = await turn.runTool({ name: "Hang", input: {} }, () => "");
    worstMs = Math.max(worstMs, performance.now() - started - brief.timeout * 1000);
    assert.match(toModel, /timed out/);
  }
  await hooks.close();
  assert.ok(short || worstMs < 100, `a timeout came ${worstMs} ms late`);
  return `a timeout returns at most ${worstMs.toFixed(0)} ms after its deadline`;
};
