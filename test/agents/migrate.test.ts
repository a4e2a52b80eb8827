import { describe, expect, test } from "vitest";
import { crosshook } from "../support/cli.ts";
import { prints } from "../support/hook-files.ts";
import { linkCli } from "../support/installed.ts";
import {
  DIRECTIONS,
  migrate,
  reviewInCodex,
  runsOf,
  SOURCE_FILES,
  shellGates,
  writeGuard,
} from "../support/migrated.ts";
import { scratchForTest } from "../support/scratch-for-test.ts";
import { claude, codex, cursor, gemini, grok } from "./harness/index.ts";

const HOSTS = { claude, cursor, grok, codex, gemini };
const steps = [{ shell: "echo ran > forbidden.txt" }, { shell: "echo ran > harmless.txt" }];
const madeBy = (scratch) => ["forbidden.txt", "harmless.txt"].filter((file) => scratch.read(file));

describe.for(DIRECTIONS)("from $from to $to", ({ from, to }) => {
  test.for(["user", "project"] as const)("a moved %s guard refuses with no bridge, once a call", async (scope) => {
    const scratch = scratchForTest();
    if (scope === "project") linkCli(scratch, "node_modules/.bin");
    writeGuard(scratch, from, scope);
    await migrate(scratch, from, to, "--move");

    const { modelSaw } = await HOSTS[to].run(scratch, { steps });

    expect(madeBy(scratch)).toEqual(["harmless.txt"]);
    expect(modelSaw).toContain("The guard says no");
    expect(runsOf(scratch)).toBe(2);
  });

  test("a command arrives exactly, whatever the agent does to its own", async () => {
    // Grok and Gemini CLI replace variables in their own hooks, and go on doing so after a migration.
    const variables =
      from === "grok" || from === "gemini" ? "" : "$$ $HOME ${HOME} $UNSET ${CLAUDE_PLUGIN_DATA} $GEMINI_CWD";
    const text = `it's "é😀" ${variables} $é $1 https://a src/**/gen /* c */ \\\\ \`x\` !\n\tend`;
    const scratch = scratchForTest();
    scratch.write(`~/${SOURCE_FILES[from]}`, shellGates[from](`cat > "$HOME/got" <<'END'\n${text}\nEND`));
    await migrate(scratch, from, to, "--move");

    await HOSTS[to].run(scratch, { steps: steps.slice(1) });

    expect(scratch.read("~/got")).toBe(`${text}\n`);
  });

  test("a guard runs once with its original and the bridge both there", async () => {
    const scratch = scratchForTest();
    writeGuard(scratch, from, "user");
    await migrate(scratch, from, to);
    await crosshook(scratch, ["install", to]);
    reviewInCodex(scratch);

    await HOSTS[to].run(scratch, { steps, hookTrust: true });

    expect([madeBy(scratch), runsOf(scratch)]).toEqual([["harmless.txt"], 2]);
  });
});

describe.for([
  { from: "cursor", to: "claude" },
  { from: "claude", to: "cursor" },
  { from: "claude", to: "grok" },
  { from: "claude", to: "codex" },
  { from: "claude", to: "gemini" },
] as const)("under $to", ({ from, to }) => {
  test("a guard that fails closed refuses while crosshook is missing", async () => {
    const scratch = scratchForTest();
    const closes = from === "cursor" ? { failClosed: true } : { onFailure: "block" };
    scratch.write(SOURCE_FILES[from], shellGates[from]({ command: "echo {}", ...closes }));
    await migrate(scratch, from, to, "--move");

    const { modelSaw } = await HOSTS[to].run(scratch, { steps: steps.slice(1) });

    expect(madeBy(scratch)).toEqual([]);
    expect(modelSaw).toContain("crosshook was not found");
  });
});

test("Cursor puts a Claude hook's ask to the user, and a placeholder keeps it from importing the original", async () => {
  const ask = prints({ hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision: "ask" } });
  const scratch = scratchForTest();
  scratch.write(`~/${SOURCE_FILES.claude}`, shellGates.claude(`echo ran >> "$HOME/runs"; ${ask}`));
  await migrate(scratch, "claude", "cursor");

  const { asked } = await cursor.run(scratch, { steps: steps.slice(1) });

  expect([asked, madeBy(scratch), runsOf(scratch)]).toEqual([true, [], 1]);
});

test.for(["cursor", "grok"] as const)(
  "%s, which imports Claude's file, gets nothing from an entry there",
  async (from) => {
    const scratch = scratchForTest();
    writeGuard(scratch, from, "user");
    await migrate(scratch, from, "claude");

    await HOSTS[from].run(scratch, { steps });

    expect([madeBy(scratch), runsOf(scratch)]).toEqual([["harmless.txt"], 2]);
  },
);
