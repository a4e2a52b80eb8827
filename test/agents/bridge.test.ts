import { describe, expect, test } from "vitest";
import { grouped, prints } from "../support/hook-files.ts";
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

/** Replaces a word with the host's own tool. Cursor sends its hooks the whole new file. */
const edit = (host, file_path, old_string, new_string) =>
  host === cursor
    ? { write: file_path, content: new_string }
    : { tool: host === claude ? "Edit" : "search_replace", input: { file_path, old_string, new_string } };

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

  test.for(foreignTo(host))("$name hooks guard reads and edits, each call of a batch alone", async (format) => {
    const scratch = scratchForTest();
    declare(scratch, "~", format, [
      { on: "beforeRead", script: when("key.pem", format.deny("Keys stay private")) },
      { on: "beforeWrite", script: when("eval", format.deny("Use a parser")) },
    ]);
    scratch.write("key.pem", "hunter2");
    const [risky, plain] = ["risky.js", "plain.js"].map((file) => scratch.write(file, "placeholder"));
    await installBridge(scratch);
    const edits = [edit(host, risky, "placeholder", "eval"), edit(host, plain, "placeholder", "parse")];

    const { modelSaw } = await host.run(scratch, {
      steps: [
        ...["key.pem", risky, plain].map((read) => ({ read })),
        ...(host === cursor ? edits : [{ parallel: edits }]),
      ],
    });

    expect(["risky.js", "plain.js"].map(scratch.read)).toEqual(["placeholder", "parse"]);
    expect(modelSaw).not.toContain("hunter2");
    for (const text of ["Keys stay private", "placeholder", "Use a parser"]) expect(modelSaw).toContain(text);
  });

  test.for(foreignTo(host))("a $name hook keeps a prompt from the model, and the user sees why", async (format) => {
    const scratch = scratchForTest();
    declare(scratch, "~", format, [
      { on: "prompt", script: when("hunter2", format.refusePrompt("That is a password")) },
    ]);
    await installBridge(scratch);

    const { modelSaw, userSaw, turns } = await host.run(scratch, { prompt: "Log in with hunter2" });

    expect([turns, modelSaw.includes("hunter2")]).toEqual([0, false]);
    expect(userSaw).toContain("That is a password");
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
      await installBridge(scratch, "claude", "cursor", "grok", "--scope", "project", "--exclusive");
    }

    await host.run(scratch, {
      steps: [{ shell: "echo call_shell_" }, { read: "call_read_" }, { write: "call_write_", content: "text" }],
    });

    const expected = formats.flatMap(({ name }) => ["read", "shell", "write"].map((call) => `${name} call_${call}_`));
    expect(scratch.read("~/calls.log")?.trim().split("\n").sort()).toEqual(expected);
  });
});

test.for([cursor, grok])(
  "under $name, a Claude hook adds context to a prompt, and an async one outlives the agent",
  async (host) => {
    const scratch = scratchForTest();
    const late = "while [ ! -e ~/go ] && [ -d ~ ]; do sleep 0.1; done; echo done > ~/late";
    const lists = [
      grouped("UserPromptSubmit", ["echo The branch is frozen"]),
      grouped("PostToolUse", [{ command: late, async: true }]),
    ];
    scratch.write("~/.claude/settings.json", { hooks: Object.assign({}, ...lists.map(({ hooks }) => hooks)) });
    await installBridge(scratch);

    const { modelSaw } = await host.run(scratch, { steps: [create("harmless")] });
    scratch.write("~/go", "");

    expect(modelSaw).toContain("The branch is frozen");
    await expect.poll(() => scratch.read("~/late"), { timeout: 30_000 }).toBe("done\n");
  },
);

test("Cursor's own trust runs a project's Claude hook by import alone, and the user is told that it lacks the bridge", async () => {
  const scratch = scratchForTest();
  const script = 'case $input in *\'"tool_name":"Bash"\'*) echo bridged;; *) echo imported;; esac >> "$HOME/calls.log"';
  declare(scratch, ".", claudeFormat, [{ on: "afterTool", script, anyDialect: true }]);
  await installBridge(scratch);

  const { modelSaw } = await cursor.run(scratch, { steps: [create("harmless")] });

  expect(scratch.read("~/calls.log")).toBe("imported\n");
  expect(modelSaw).toContain("crosshook trust");
});

test.for([
  { host: claude, format: grokFormat },
  { host: grok, format: claudeFormat },
  { host: cursor, format: claudeFormat },
  { host: cursor, format: grokFormat },
])(
  "under $host.name, a $format.name hook's redaction is all the model gets, or is reported",
  async ({ host, format }) => {
    const scratch = scratchForTest();
    const redact = scratch.write(
      "~/redact.cjs",
      `const input = JSON.parse(process.argv[2].replaceAll("hunter2", "[redacted]"));
    const updatedToolOutput = input.toolResult ?? input.tool_response;
    console.log(JSON.stringify({ hookSpecificOutput: { hookEventName: "PostToolUse", updatedToolOutput } }));`,
    );
    declare(scratch, "~", format, [{ on: "afterShell", script: `'${process.execPath}' '${redact}' "$input"` }]);
    scratch.write("key.pem", "hunter2");
    await installBridge(scratch);

    const { modelSaw } = await host.run(scratch, { steps: [{ shell: "cat key.pem" }] });

    // Cursor can replace only an MCP tool's result.
    expect(modelSaw.includes("hunter2")).toBe(host === cursor);
    expect(modelSaw).toMatch(host === cursor ? /crosshook: .*replace/ : "[redacted]");
  },
);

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
