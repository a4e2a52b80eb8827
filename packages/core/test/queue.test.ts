import { setTimeout as sleep } from "node:timers/promises";
import { spawnLauncher } from "@crosshook/core";
import { expect, test } from "vitest";
import { send, shell } from "../../../test/support/engine.ts";
import { userGates } from "../../../test/support/hook-files.ts";
import { scratchForTest } from "../../../test/support/scratch-for-test.ts";

const failure = (code) => Object.assign(new Error(code), { code });

function guarded(...handlers) {
  const scratch = scratchForTest();
  scratch.write(userGates.claude.file, userGates.claude.with(...handlers));
  return scratch;
}

test.for(["EMFILE", "ENFILE", "EAGAIN", "ENOMEM"])(
  "a guard waits out %s, thrown or rejected, and still refuses",
  async (code) => {
    let tries = 0;
    const launcher = (launch) => {
      if (++tries === 1) throw failure(code);
      return tries < 4 ? Promise.reject(failure(code)) : spawnLauncher(launch);
    };
    expect(await send(guarded("exit 2"), "claude", shell("ls"), { launcher })).toMatchObject({ decision: "deny" });
    expect(tries).toBe(4);
  },
);

test("a start that fails for another cause is reported and not tried again", async () => {
  let tries = 0;
  const launcher = () => Promise.reject(failure(tries++ ? "AGAIN" : "EPERM"));
  const { runs } = await send(guarded("exit 2"), "claude", shell("ls"), { launcher });
  expect(runs).toMatchObject([{ status: "failed", answer: { failure: expect.stringContaining("EPERM") } }]);
});

test("an abort takes waiting hooks out of the queue, and none of them starts afterwards", async () => {
  const controller = new AbortController();
  let triesAfterAbort = 0;
  const launcher = () => {
    if (controller.signal.aborted) triesAfterAbort++;
    setTimeout(() => controller.abort(), 60);
    throw failure("EMFILE");
  };
  const scratch = guarded(...Array.from({ length: 30 }, (_, index) => `true ${index}`));
  await expect(send(scratch, "claude", shell("ls"), { launcher, signal: controller.signal })).rejects.toThrow(/abort/);
  await sleep(100);
  expect(triesAfterAbort).toBe(0);
});

test("a guard that answered in time counts, even if the host was busy past its deadline", async () => {
  const scratch = guarded({ command: "until [ -e go ]; do sleep 0.01; done; echo >done; exit 2", timeout: 0.05 });
  const launcher = (launch) => {
    const child = spawnLauncher(launch);
    setImmediate(() => {
      scratch.write("go", "");
      while (scratch.read("done") === undefined);
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 500);
    });
    return child;
  };
  expect(await send(scratch, "claude", shell("ls"), { launcher })).toMatchObject({ decision: "deny" });
});

test("once processes have run short, hooks leave most of them to their own children", async () => {
  let [alive, mostAfterwards, hasRunShort] = [0, 0, false];
  const launcher = async (launch) => {
    hasRunShort ||= alive >= 16;
    if (alive >= 16) throw failure("EAGAIN");
    alive++;
    if (hasRunShort) mostAfterwards = Math.max(mostAfterwards, alive);
    const child = await spawnLauncher(launch);
    child.on("exit", () => alive--);
    return child;
  };
  const scratch = guarded(...Array.from({ length: 28 }, (_, index) => `sleep 0.2; exit 2 # ${index}`));
  const { runs } = await send(scratch, "claude", shell("ls"), { launcher });
  expect(runs.filter(({ answer }) => answer.decision === "deny")).toHaveLength(28);
  expect(mostAfterwards).toBeGreaterThan(0);
  expect(mostAfterwards).toBeLessThan(12);
});

test("a guard that quotes the call refuses however much that is padded", async () => {
  const padded = shell(`git push --force # ${"x".repeat(17 * 2 ** 20)}`);
  expect(await send(guarded("cat >&2; exit 2"), "claude", padded)).toMatchObject({ decision: "deny" });
});
