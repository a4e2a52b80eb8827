import assert from "node:assert/strict";
import { crosshookJson } from "../../test/support/cli.ts";
import { engineIn, openDescriptors, type Scenario, writeHooks } from "./scenario.ts";

/** The scenarios of this file run under this `ulimit -n`. */
export const DESCRIPTOR_LIMIT = 64;

export const burst: Scenario = async ({ scratch, short }) => {
  const [count, timeout] = [short ? 150 : 500, 2];
  // A dozen run at once, so the last call waits longer than its timeout.
  writeHooks(scratch, { Run: [{ command: "sleep 0.25; echo guarded >&2; exit 2", timeout }] });
  const hooks = await engineIn(scratch, { tools: { Run: "other" } });
  const session = await hooks.startSession();
  const callAll = async (turn = session.prompt("go"), calls = count) => {
    const live = await turn;
    return Promise.all(Array.from({ length: calls }, () => live.runTool({ name: "Run", input: {} }, () => "")));
  };
  await callAll(undefined, 1);
  const descriptors = openDescriptors();
  const started = performance.now();
  const outcomes = await callAll();
  const seconds = (performance.now() - started) / 1000;
  for (const { toModel } of outcomes) assert.match(toModel, /guarded/);
  assert.ok(seconds > timeout, "no call waited longer than its timeout");

  writeHooks(scratch, { Run: [{ command: "echo >>started; sleep 60" }] });
  hooks.reload();
  const aborted = await callAll(session.prompt("again", { signal: AbortSignal.timeout(300) }));
  assert.deepEqual(new Set(aborted.map(({ status }) => status)), new Set(["cancelled"]));
  await hooks.close();
  assert.ok((scratch.read("started")?.length ?? 0) < DESCRIPTOR_LIMIT / 2, "hooks were started after the abort");
  await new Promise((resolve) => setTimeout(resolve, 100));
  assert.ok(openDescriptors() <= descriptors, "descriptors are left");
  return `${count} calls at once under ulimit -n ${DESCRIPTOR_LIMIT}, all guarded, in ${seconds.toFixed(1)} s with a ${timeout} s timeout; an abort empties the queue`;
};

export const crowd: Scenario = async ({ scratch, short }) => {
  const count = short ? 150 : 1000;
  const hooks = Array.from({ length: count }, (_, index) => ({ command: `sleep 0.02; echo >>ran # ${index}` }));
  writeHooks(scratch, { Bash: [...hooks, { command: "echo last >&2; exit 2" }] });
  const { decision, problems } = await crosshookJson(scratch, ["fire", "--host", "claude", "--shell", "true"]);
  assert.deepEqual(
    { decision, problems, ran: scratch.read("ran")?.length },
    { decision: "deny", problems: [], ran: count },
  );
  return `fire runs all of ${count} matching hooks under ulimit -n ${DESCRIPTOR_LIMIT}`;
};
