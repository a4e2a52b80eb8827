import { expect, test } from "vitest";
import { copyGuard } from "../support/examples.ts";
import { scratchForTest } from "../support/scratch-for-test.ts";
import { declareIn, servedScript } from "../support/served.ts";
import { cursor, grok, hosts } from "./harness/index.ts";

const CALLBACKS = `
hooks.on("PreToolUse", { action: "shell" }, ({ action: { command } }) => {
  console.log("Judging", command);
  if (command.includes("forbidden")) return deny("The guard says no");
  if (command.includes("draft")) return rewrite({ command: command.replace("draft", "final") });
});
hooks.on("PreToolUse", { action: ["write", "edit"] }, ({ action }) =>
  action.path.endsWith("secrets.txt") ? deny("Leave the secrets alone") : undefined);
hooks.on("PostToolUse", { action: "shell" }, () => context("Mind the linter"));
hooks.on("Stop", ({ loopCount }) => (loopCount === 0 ? block("Run the tests first") : undefined));`;

const PLACES = [
  ...hosts.map((host) => ({ host, format: host.name })),
  ...[cursor, grok].map((host) => ({ host, format: "claude" as const })),
];

test.for(PLACES)("one script works under $host.name, from a file of $format", async ({ host, format }) => {
  const scratch = scratchForTest();
  const perAction = format === "cursor" ? ["beforeShellExecution"] : [];
  declareIn(scratch, format, servedScript(scratch, CALLBACKS), ...perAction);

  const { modelSaw } = await host.run(scratch, {
    steps: [
      { shell: "echo ran > forbidden.txt" },
      { shell: "echo ran > draft.txt" },
      { write: "secrets.txt", content: "KEY=1\n" },
      { text: "All finished" },
      { shell: "echo ran > tests.txt" },
      { text: "Now it is" },
      { shell: "echo ran > again.txt" },
    ],
  });

  const made = ["forbidden.txt", "draft.txt", "final.txt", "secrets.txt", "tests.txt", "again.txt"].filter((file) =>
    scratch.read(file),
  );
  expect(made).toEqual(["final.txt", "tests.txt"]);
  for (const text of ["The guard says no", "Leave the secrets alone", "Mind the linter", "Run the tests first"])
    expect(modelSaw).toContain(text);
});

const PROMPT_EVENTS = { cursor: "beforeSubmitPrompt", gemini: "BeforeAgent" };

test.for(PLACES)("a refused prompt stays from $host.name's model, from a file of $format", async ({ host, format }) => {
  const scratch = scratchForTest();
  const script = servedScript(scratch, 'hooks.on("UserPromptSubmit", ({ prompt }) => (note(prompt), block("A key")));');
  declareIn(scratch, format, script, PROMPT_EVENTS[format] ?? "UserPromptSubmit");
  const { modelSaw } = await host.run(scratch, { prompt: "Use hunter2", steps: [{ shell: "echo ran > ran.txt" }] });
  expect(scratch.read("~/notes")).toContain("Use hunter2");
  expect(scratch.read("ran.txt")).toBeUndefined();
  expect(modelSaw).not.toContain("hunter2");
});

// An agent that can ask gets no approval here. Under the others the script must refuse.
test.for(hosts)("under $name a call that is put to the user does not run unseen", async (host) => {
  const scratch = scratchForTest();
  declareIn(scratch, host.name, servedScript(scratch, 'hooks.on("PreToolUse", () => (note("heard"), ask("Sure?")));'));
  await host.run(scratch, { steps: [{ shell: "echo ran > ran.txt" }] });
  expect([scratch.read("~/notes"), scratch.read("ran.txt")]).toEqual(["heard\n", undefined]);
});

test.for(hosts)("under $name a callback that throws refuses only if it fails closed", async (host) => {
  const scratch = scratchForTest();
  const callbacks = `for (const [word, failClosed] of [["open", false], ["closed", true]])
    hooks.on("PreToolUse", { action: "shell", failClosed }, ({ action }) => {
      if (action.command.includes(word)) throw new Error("Broken");
    });`;
  declareIn(scratch, host.name, servedScript(scratch, callbacks));
  await host.run(scratch, { steps: [{ shell: "echo ran > open.txt" }, { shell: "echo ran > closed.txt" }] });
  expect([scratch.read("open.txt"), scratch.read("closed.txt")]).toEqual(["ran\n", undefined]);
});

test.for(hosts)("the example guard works under $name, with all its entries in place", async (host) => {
  const scratch = scratchForTest({ project: "my project" });
  copyGuard(scratch, ...hosts.map(({ name }) => name));
  const { modelSaw } = await host.run(scratch, {
    steps: [
      { shell: "echo ran > pushed.txt; git push -f" },
      { write: "yarn.lock", content: "edited\n" },
      { shell: "echo '<<<<<<< ours' > a.txt && git add a.txt" },
      { text: "All finished" },
      { shell: "echo merged > a.txt" },
    ],
  });
  expect(["pushed.txt", "yarn.lock", "a.txt"].map(scratch.read)).toEqual([undefined, undefined, "merged\n"]);
  for (const text of ["Forced pushes", "Change lockfiles", "a.txt:1: leftover conflict marker"])
    expect(modelSaw).toContain(text);
});
