import { describe, expect, test } from "vitest";
import { prints } from "../support/hook-files.ts";
import { linkCli } from "../support/installed.ts";
import { scratchForTest } from "../support/scratch-for-test.ts";
import {
  bridgeHosts,
  claudeFormat,
  declare,
  foreignTo,
  formats,
  grokFormat,
  installBridge,
  made,
  when,
} from "./bridge-formats.ts";
import { claude, cursor, grok } from "./harness/index.ts";

const create = (file, cwd?) => ({ shell: `echo ran > ${file}`, cwd });

describe.for(bridgeHosts)("under $name", (host) => {
  test.for(foreignTo(host))("$name hooks refuse, rewrite, ask, add context and gate the stop", async (format) => {
    const scratch = scratchForTest({ home: "Jo's home", project: "my café" });
    declare(scratch, "~", format, [
      { on: "shellGate", script: "case $input in *harmless*) echo jq is missing >&2; exit 1;; esac" },
      { on: "shellGate", script: when("forbidden", format.deny("No forbidden commands")) },
      { on: "shellGate", script: when("deploy", format.ask("This deploys")) },
      { on: "beforeShell", script: when("original", format.rewrite("echo ran > rewritten")) },
      { on: "beforeWrite", script: when("secret.env", format.deny("Leave the secrets alone")) },
      { on: "beforeWrite", script: when("pipeline.yml", format.ask("This changes the pipeline")) },
      { on: "start", script: prints(format.context("Today is release day", "SessionStart")) },
      { on: "afterShell", script: when("harmless", format.context("The build is stale")) },
      { on: "stop", script: prints(format.goOn("Run the tests first")) },
    ]);
    declare(scratch, ".", format, [{ on: "shellGate", script: 'touch "$HOME/untrusted"', anyDialect: true }]);
    await installBridge(scratch);
    const shells = ["forbidden", "deploy", "original", "harmless"];
    const writes = ["secret.env", "pipeline.yml", "notes.txt"];

    const { modelSaw, userSaw, asked, turns } = await host.run(scratch, {
      // The agent's own trust is not crosshook's, except for Grok's. Cursor imports Claude's hooks on its own trust.
      trusted: host === claude || format === grokFormat,
      steps: [
        ...shells.map((file) => create(file)),
        ...writes.map((write) => ({ write, content: "text" })),
        { text: "Finished" },
        create("tested"),
        { text: "Tested" },
      ],
    });

    expect(made(scratch, ...shells, ...writes, "rewritten", "tested", "~/untrusted")).toEqual([
      "harmless",
      "notes.txt",
      "rewritten",
      "tested",
    ]);
    expect(turns).toBe(10);
    for (const text of [
      "No forbidden commands",
      "Leave the secrets alone",
      "The build is stale",
      "Run the tests first",
    ])
      expect(modelSaw).toContain(text);
    // Grok's own hooks cannot add context at a session's start.
    expect(modelSaw.includes("Today is release day")).toBe(format !== grokFormat);

    // A Grok that bypasses permissions would answer its own prompt, and Cursor can ask only about commands.
    expect(asked).toBe(host !== grok);
    expect(host === grok ? modelSaw : userSaw).toContain("This deploys");
    expect(host === claude ? userSaw : modelSaw).toContain("This changes the pipeline");

    // Cursor shows a hook's words only with a refusal, so there the model is asked to pass them on.
    for (const text of ["crosshook trust", "jq is missing"])
      expect(host === cursor ? modelSaw : userSaw).toContain(text);
  });

  test.for([
    { scope: "a user's", where: "~" },
    { scope: "a trusted project's", where: "." },
  ])("with the bridge in all three agents, $scope logger in each format writes one line a call", async ({ where }) => {
    const scratch = scratchForTest();
    // These log whatever payload they get, so a second run through an agent's own import shows.
    const logger = ({ name }) =>
      `echo ${name} $(echo "$input" | grep -o 'call_[a-z]*_' | head -1) >> "$HOME/calls.log"`;
    for (const format of formats)
      declare(scratch, where, format, [{ on: "afterTool", script: logger(format), anyDialect: true }]);
    scratch.write("call_read_", "text");
    await installBridge(scratch);
    if (where === ".") {
      scratch.trust();
      linkCli(scratch, "node_modules/.bin");
      await installBridge(scratch, "cursor", "--scope", "project", "--exclusive");
    }

    await host.run(scratch, {
      steps: [{ shell: "echo call_shell_" }, { read: "call_read_" }, { write: "call_write_", content: "text" }],
    });

    const expected = formats.flatMap(({ name }) => ["read", "shell", "write"].map((call) => `${name} call_${call}_`));
    expect(scratch.read("~/calls.log")?.trim().split("\n").sort()).toEqual(expected);
  });
});

test.for(foreignTo(grok))("a $name hook's ask reaches the prompt of a Grok that has prompts", async (format) => {
  const scratch = scratchForTest();
  declare(scratch, "~", format, [{ on: "shellGate", script: when("deploy", format.ask("This deploys")) }]);
  await installBridge(scratch);

  // Grok deems `touch` safe, and would not ask.
  const steps = [{ shell: "touch harmless" }, { shell: "touch deploy" }];
  const { asked } = await grok.run(scratch, { steps, permissions: "prompt" });

  expect([asked, made(scratch, "harmless", "deploy")]).toEqual([true, ["harmless"]]);
});

test("a Cursor or Grok allow does not skip Claude's permission prompt, as Claude's own does", async () => {
  const scratch = scratchForTest();
  for (const format of formats) {
    const script = `case $input in *by-${format.name}*) touch "$HOME/${format.name}"; ${prints(format.allow)};; esac`;
    declare(scratch, "~", format, [{ on: "shellGate", script }]);
  }
  await installBridge(scratch);
  const files = formats.map(({ name }) => `by-${name}`);

  const { asked } = await claude.run(scratch, { steps: files.map((file) => create(file)), permissions: "prompt" });

  expect(made(scratch, "~/claude", "~/cursor", "~/grok")).toHaveLength(3);
  expect([asked, made(scratch, ...files)]).toEqual([true, [`by-${claudeFormat.name}`]]);
});
