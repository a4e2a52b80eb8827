import { expect, test } from "vitest";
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
  action.path.endsWith(".env") ? deny("Leave the secrets alone") : undefined);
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
      { write: ".env", content: "KEY=1\n" },
      { text: "All finished" },
      { shell: "echo ran > tests.txt" },
    ],
  });

  const made = ["forbidden.txt", "draft.txt", "final.txt", ".env", "tests.txt"].filter((file) => scratch.read(file));
  expect(made).toEqual(["final.txt", "tests.txt"]);
  for (const text of ["The guard says no", "Leave the secrets alone", "Mind the linter", "Run the tests first"])
    expect(modelSaw).toContain(text);
});
