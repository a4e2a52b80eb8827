import { networkInterfaces } from "node:os";
import { expect, onTestFinished, test, vi } from "vitest";
import { scratchForTest } from "../support/scratch-for-test.ts";
import { cursor, hosts } from "./harness/index.ts";

test.runIf(process.platform === "linux")("loopback is the only network", () => {
  expect(Object.keys(networkInterfaces())).toEqual(["lo"]);
});

function stubEnv(name, value) {
  vi.stubEnv(name, value);
  onTestFinished(() => vi.unstubAllEnvs());
}

test("an agent inherits none of the test's variables", async () => {
  stubEnv("SECRET", "leaked");
  const scratch = scratchForTest();
  await cursor.run(scratch, { steps: [{ shell: 'echo "${SECRET:-unset}" > seen.txt' }] });
  expect(scratch.read("seen.txt")).toBe("unset\n");
});

test.for(hosts)("$name is not started outside the isolation", async (host) => {
  stubEnv("CROSSHOOK_ISOLATED", undefined);
  await expect(host.run(scratchForTest())).rejects.toThrow("pnpm test:agents");
});

test("a run that outlasts its limit is an error", async () => {
  const run = cursor.run(scratchForTest(), { steps: [{ shell: "sleep 60" }], timeoutMs: 200 });
  await expect(run).rejects.toThrow("did not end within 200 ms");
});
