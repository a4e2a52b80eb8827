import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { bundle } from "../../../../bench/bundle.ts";
import { node } from "../../../../test/support/cli.ts";
import { filledIn } from "../../../../test/support/fixtures.ts";
import { scratchForTest } from "../../../../test/support/scratch-for-test.ts";
import { payloadOf } from "./support.ts";

test("a bundled script guards, and is all ASCII, which Node loads faster", async () => {
  const scratch = scratchForTest();
  const script = await bundle("programs/guard.ts", scratch.tmp);
  const input = filledIn(payloadOf("claude", "before", { tool_input: { command: "echo hello" } }), scratch);
  const { stdout, stderr } = await node(scratch, [script], { input });
  expect(stdout + stderr).toContain("No echoes");
  expect(readFileSync(script, "utf8").match(/.{0,20}\P{ASCII}/gu)).toBeNull();
});
