import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { node } from "../support/cli.ts";
import { inExamples } from "../support/examples.ts";
import { grouped, prints } from "../support/hook-files.ts";
import { scratchForTest } from "../support/scratch-for-test.ts";

const PROGRAM = ["--import", inExamples("agent/node_modules/tsx/dist/loader.mjs"), inExamples("agent/src/main.ts")];
const PROMPT = "Move the shop to port 8080";

/** Types these lines, and returns what the agent printed after each. */
async function typing(lines: string[], scratch = scratchForTest()): Promise<string[]> {
  const { code, stdout, stderr } = await node(scratch, PROGRAM, { input: lines.join("\n") });
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  return stdout.split(/^> .*\n/m).slice(1);
}

test("the README's turn is what the agent prints, and nothing is left behind", async () => {
  const scratch = scratchForTest();
  const { code, stdout } = await node(scratch, [...PROGRAM, "/hooks-trust", PROMPT]);
  const [, shown] = readFileSync(inExamples("agent/README.md"), "utf8").match(/```text\n(.*?)```/s);
  // On a busy machine the quick hooks get a status line too.
  const turn = stdout.slice(stdout.indexOf(`> ${PROMPT}`)).replace(/^\[hooks\] Running .*tool_use.*\n/gm, "");
  expect({ code, turn }).toEqual({ code: 0, turn: shown });
  for (const part of ["denied: The data folder", '  "port": 8080,\n', "blocked: README.md", "Running stop hook…"])
    expect(turn).toContain(part);
  expect([...readdirSync(scratch.home), ...readdirSync(scratch.tmp).filter((name) => !/^tsx/.test(name))]).toEqual([]);
});

test("the project's hooks run only while it is trusted", async () => {
  const [help, before, , after, , turn] = await typing([
    "/help",
    "/hooks-list",
    "/hooks-trust",
    "/hooks-list",
    "/hooks-untrust",
    PROMPT,
  ]);
  expect(help.match(/^\/hooks-/gm)).toHaveLength(5);
  expect([before, after].map((list) => list.split("[untrusted]").length - 1)).toEqual([3, 0]);
  expect(turn).toContain('{"port":8080,"data":"data"}README.md');
  expect(turn).toContain("is not trusted; type /hooks-trust.");
  expect(turn).not.toMatch(/denied|blocked/);
});

test("an added hook applies at once, its question reaches the user, and it can be removed", async () => {
  const scratch = scratchForTest();
  const asks = prints({ hookSpecificOutput: { permissionDecision: "ask", permissionDecisionReason: "Careful" } });
  const file = scratch.write("ask.json", grouped("PreToolUse", [asks], "Bash"));
  const [added, asked, , unasked] = await typing(
    [`/hooks-add ${file}`, PROMPT, "n", "y", `/hooks-remove ${file}`, PROMPT],
    scratch,
  );
  expect(added).toContain("PreToolUse");
  expect(asked).toMatch(/Careful.*rm -r data.*\[y\/N\] n\n.*user refused.*\[y\/N\] y\n.*\n {4}data\n/s);
  expect(unasked).not.toMatch(/Careful|\n {4}data\n/);
});
