import { describe, expect, test } from "vitest";
import { crosshook } from "../support/cli.ts";
import { grouped } from "../support/hook-files.ts";
import { linkCli } from "../support/installed.ts";
import { migrate, runsOf, writeGuard } from "../support/migrated.ts";
import { scratchForTest } from "../support/scratch-for-test.ts";
import { claude, codex, gemini, type Host, hosts, type Scratch } from "./harness/index.ts";

const awkwardScratch = () => scratchForTest({ home: "Jo's home", project: "my café" });

async function install(scratch: Scratch, { name }: Host, ...flags: string[]) {
  expect(await crosshook(scratch, ["install", name, ...flags])).toMatchObject({ code: 0, stderr: "" });
}

/** The guard of `writeGuard` refuses one command with its reason, lets another pass, and runs once for each. */
async function expectGuarded(scratch: Scratch, host: Host) {
  const files = ["forbidden.txt", "harmless.txt"];
  const steps = files.map((file) => ({ shell: `echo ran > ${file}` }));
  const { modelSaw } = await host.run(scratch, { steps });
  expect([...files.map(scratch.read), runsOf(scratch)]).toEqual([undefined, "ran\n", 2]);
  expect(modelSaw).toContain("The guard says no");
}

describe.for(hosts)("under $name", (host) => {
  test.for(hosts)("a shell guard in the format of $name refuses", async ({ name }) => {
    const scratch = awkwardScratch();
    writeGuard(scratch, name, "user");
    await install(scratch, host);
    await expectGuarded(scratch, host);
  });
});

describe.for([codex, gemini])("$name", (host) => {
  test("runs a project's Claude guard through the project's own entries", async () => {
    const scratch = awkwardScratch();
    linkCli(scratch, "node_modules/.bin");
    writeGuard(scratch, "claude", "project");
    await install(scratch, host, "--scope", "project");
    await expectGuarded(scratch, host);
  });

  test("refuses under an exclusive entry while crosshook is missing", async () => {
    const scratch = awkwardScratch();
    await install(scratch, host, "--scope", "project", "--exclusive");
    const { turns, userSaw } = await host.run(scratch, { steps: [{ shell: "touch a.txt" }] });
    expect([turns, scratch.read("a.txt")]).toEqual([0, undefined]);
    // Codex shows that a hook refused the prompt, but not its words.
    expect(userSaw).toContain(host === codex ? "UserPromptSubmit Blocked" : "crosshook was not found");
  });

  test.for([
    { from: claude, to: host, scope: "user" },
    { from: claude, to: host, scope: "project" },
    { from: host, to: claude, scope: "user" },
    { from: host, to: claude, scope: "project" },
  ] as const)(
    "a $scope guard moved from $from.name to $to.name refuses with no bridge",
    async ({ from, to, scope }) => {
      const scratch = awkwardScratch();
      if (scope === "project") linkCli(scratch, "node_modules/.bin");
      writeGuard(scratch, from.name, scope);
      expect(await migrate(scratch, from.name, to.name, "--move")).toMatchObject({ code: 0 });
      await expectGuarded(scratch, to);
    },
  );
});

test("Codex cannot leave a project's guard behind by running a command in another folder", async () => {
  const scratch = awkwardScratch();
  writeGuard(scratch, "claude", "project");
  scratch.trust();
  await install(scratch, codex);

  const { modelSaw } = await codex.run(scratch, { steps: [{ shell: "touch forbidden.txt", cwd: scratch.home }] });

  expect(scratch.read("~/forbidden.txt")).toBeUndefined();
  expect(modelSaw).toContain("The guard says no");
});

test.for(["install", "migrate"])(
  "after %s, a Claude file guard stops a Codex patch that touches one protected file among three",
  async (command) => {
    const scratch = awkwardScratch();
    const guard = `if grep -q '"file_path":"[^"]*/[.]env"'; then echo 'Leave .env alone' >&2; exit 2; fi`;
    scratch.write("~/.claude/settings.json", grouped("PreToolUse", [guard], "Write|Edit"));
    scratch.write(".env", "KEY=1\n");
    if (command === "install") await install(scratch, codex);
    else await migrate(scratch, "claude", "codex", "--move");
    const patch = (...middle: string[]) =>
      ["*** Begin Patch", "*** Add File: a", "+a", ...middle, "*** Add File: b", "+b", "*** End Patch", ""].join("\n");
    const edit = ["@@", "-KEY=1", "+KEY=2"];
    const refused = [
      patch("*** Add File: .env", "+KEY=2"),
      patch("*** Update File: .env", ...edit),
      patch("*** Update File: .env", "*** Move to: moved", ...edit),
      patch("*** Delete File: .env"),
    ];

    const { modelSaw } = await codex.run(scratch, {
      steps: [
        ...refused.map((input) => ({ tool: "apply_patch", input })),
        { shell: `apply_patch <<'EOF'\n${refused[0]}EOF` },
        { patch: { c: "c\n", d: "d\n", e: "e\n" } },
      ],
    });

    expect([".env", "a", "b", "moved"].map(scratch.read)).toEqual(["KEY=1\n", undefined, undefined, undefined]);
    expect(["c", "d", "e"].map(scratch.read)).toEqual(["c\n", "d\n", "e\n"]);
    expect(modelSaw).toContain("Leave .env alone");
  },
);
