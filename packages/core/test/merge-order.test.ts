import fc from "fast-check";
import { expect, test } from "vitest";
import { send, shell } from "../../../test/support/engine.ts";
import { prints, userGates } from "../../../test/support/hook-files.ts";
import { scratchForTest } from "../../../test/support/scratch-for-test.ts";

const specific = (fields) => ({ hookSpecificOutput: { hookEventName: "PreToolUse", ...fields } });

/** An answer in a format's own words. `mark` makes each hook's texts its own. */
function answerOf(format, { decision, rewrites }, mark) {
  const input = rewrites ? { command: `echo ${mark}`, description: "" } : undefined;
  if (format === "cursor")
    return { permission: decision, user_message: mark, updated_input: input, additional_context: `note ${mark}` };
  return specific({
    permissionDecision: decision,
    permissionDecisionReason: mark,
    updatedInput: input,
    additionalContext: `note ${mark}`,
  });
}

const hook = fc.record({
  format: fc.constantFrom("grok", "claude", "claude", "cursor", "cursor"),
  decision: fc.constantFrom(undefined, undefined, "allow", "allow", "ask", "deny"),
  rewrites: fc.boolean(),
});

test("the outcome does not depend on the order in which hooks finish", async () => {
  const scratch = scratchForTest();
  const outcomeWith = async (hooks, host, delays) => {
    for (const [format, gate] of Object.entries(userGates)) {
      const commands = hooks.flatMap((each, index) =>
        each.format === format ? `sleep $(cat ~/delay${index}); ${prints(answerOf(format, each, `hook${index}`))}` : [],
      );
      scratch.write(gate.file, gate.with(...commands));
    }
    for (const [index, delay] of delays.entries()) scratch.write(`~/delay${index}`, `${delay * 0.02}`);
    const { runs, ...outcome } = await send(scratch, host, shell("ls"));
    return { ...outcome, runs: runs.map(({ hook, status, answer }) => [hook.name, status, answer]) };
  };
  const order = fc.shuffledSubarray([0, 1, 2, 3, 4], { minLength: 5 });
  const property = fc.asyncProperty(
    fc.array(hook, { minLength: 3, maxLength: 5 }),
    fc.constantFrom("grok", "claude", "cursor"),
    order,
    async (hooks, host, delays) => {
      expect(await outcomeWith(hooks, host, delays)).toEqual(
        await outcomeWith(
          hooks,
          host,
          delays.map((delay) => 4 - delay),
        ),
      );
    },
  );
  await fc.assert(property, { seed: 20270104, numRuns: 15 });
});
