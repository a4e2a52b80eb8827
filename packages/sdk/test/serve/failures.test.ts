import { expect, test } from "vitest";
import { payloadOf, served } from "./support.ts";

const shell = payloadOf("grok", "before");
const GUARD = 'hooks.on("PreToolUse", () => deny("No"));';
const STRICT = 'hooks.on("PreToolUse", { failClosed: true }, () => {});';
const failure = (code, text) => ({ code, stderr: expect.stringContaining(text) });

test.for([
  ["", "is empty"],
  ['{"tool_name":', "is not valid JSON"],
  ["[]", "is not a JSON object"],
  ["{}", "hook_event_name"],
])("the input %j is a visible failure, and a refusal if a guard fails closed", async ([input, why]) => {
  expect(await served(GUARD)(input)).toMatchObject({ ...failure(1, why), stdout: "" });
  expect(await served(STRICT)(input)).toMatchObject(failure(2, why));
});

test("a payload past the limits cannot slip by a guard, and a large one within them is judged whole", async () => {
  const call = served('hooks.on("PreToolUse", ({ action }) => (action.command.endsWith("rm") ? deny("No") : null));');
  expect(await call(`{"a":${"[".repeat(600)}${"]".repeat(600)}}`)).toMatchObject(failure(2, "deeper than"));
  const padded = { ...shell, toolInput: { command: `${"é".repeat(2_000_000)} rm` } };
  expect((await call(`\ufeff${JSON.stringify(padded)}\r\n`)).reply.decision).toBe("deny");
});

test.for([
  ['{ throw new Error("Broken") }', "Broken"],
  ["new Promise(() => {})", "no answer in 0.05 s"],
  ['"deny"', "not an answer"],
])("the callback () => %s fails visibly, refuses on request, and hides no refusal", async ([code, why]) => {
  const broken = (failClosed) => `hooks.on("PreToolUse", { timeoutMs: 50, failClosed: ${failClosed} }, () => ${code});`;
  const open = await served(broken(false))(shell);
  expect(open).toMatchObject(failure(1, why));
  expect(open.stderr).toMatch(/^crosshook: guard\.mjs:1 failed[^\n]*\n$/);
  expect(await served(broken(true))(shell)).toMatchObject({ code: 0, reply: { decision: "deny" } });
  expect(await served(broken(false) + GUARD)(shell)).toMatchObject({ ...failure(0, why), reply: { decision: "deny" } });
});

test("a set-up that fails is a visible failure", async () => {
  const typo = 'hooks.on("PreToolUs", () => {});';
  expect(await served(typo)(shell)).toMatchObject(failure(1, 'There is no event "PreToolUs"'));
  expect(await served(STRICT + typo)(shell)).toMatchObject(failure(2, "refused"));
  expect(await served("await new Promise(() => {});")(shell)).toMatchObject(failure(1, "never settled"));
  expect(await served(GUARD, "serveHooks(() => {});")(shell)).toMatchObject(failure(1, "twice"));
});

test("a stray error or an open handle does not keep a refusal from the agent", async () => {
  const call = served(`hooks.on("PreToolUse", async () => {
    setInterval(() => {}, 1000);
    Promise.reject(new Error("Stray"));
    await new Promise((resolve) => setTimeout(resolve, 10));
    return deny("No");
  });`);
  expect(await call(shell)).toMatchObject({ ...failure(0, "Stray"), reply: { decision: "deny" } });
});

test.for(["", 'import "node:child_process";'])("what a script prints does not spoil its reply (%s)", async (before) => {
  const call = served(`console.log("one"); process.stdout.write("two"); ${GUARD}`, before);
  expect(await call(shell)).toMatchObject({ code: 0, stderr: "one\ntwo", reply: { decision: "deny" } });
});

test("a script that has already printed refuses by its exit code", async () => {
  const { code, stderr } = await served(GUARD, 'console.log("Starting");')(shell);
  expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringMatching(/No\n.*printed to stdout/s) });
});
