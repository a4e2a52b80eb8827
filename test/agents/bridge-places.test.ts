import { describe, expect, test } from "vitest";
import { linkCli } from "../support/installed.ts";
import { scratchForTest } from "../support/scratch-for-test.ts";
import { bridgeHosts, declare, foreignTo, installBridge, made, when } from "./bridge-formats.ts";
import { grok } from "./harness/index.ts";

const SUBFOLDER = { place: "starts in a subfolder", cwd: "src/deep", prepare: (s) => s.write("src/deep/a.txt", "") };
const WORKTREE = {
  place: "starts in a linked worktree",
  cwd: "../linked",
  prepare: (s) => s.git("worktree", "add", "../linked"),
};
const NESTED = { place: "has moved into a nested checkout", into: "vendor", prepare: (s) => s.git("init", "vendor") };

describe.for(bridgeHosts)("under $name", (host) => {
  const foreign = foreignTo(host);

  function guardedProject(where: "~" | "." = ".") {
    const scratch = scratchForTest({ project: "Jo's project" });
    for (const format of foreign) {
      const script = when(`not-${format.name}`, format.deny(`The ${format.name} guard says no`));
      declare(scratch, where, format, [{ on: "shellGate", script }]);
    }
    return scratch;
  }

  async function expectGuarded(scratch, { cwd = ".", into, prepare }, options) {
    scratch.git("add", "--all");
    scratch.git("commit", "--allow-empty", "--message=Add guards");
    prepare(scratch);
    const files = ["harmless", ...foreign.map(({ name }) => `not-${name}`)];

    const steps = files.map((file) => ({ shell: `echo ran > ${file}`, cwd: into }));
    const { modelSaw } = await host.run(scratch, { cwd, steps, ...options });

    const folder = into ?? cwd;
    expect(made(scratch, ...files.map((file) => `${folder}/${file}`))).toEqual([`${folder}/harmless`]);
    for (const { name } of foreign) expect(modelSaw).toContain(`The ${name} guard says no`);
  }

  test.for([SUBFOLDER, WORKTREE, NESTED])("a trusted project's guards hold when it $place", async (place) => {
    const scratch = guardedProject();
    scratch.trust();
    await installBridge(scratch);
    // Told to trust the folder, Grok would add that very folder to the store.
    await expectGuarded(scratch, place, { trusted: host !== grok });
  });

  test.for([SUBFOLDER, WORKTREE, NESTED])("a user's guards hold when it $place", async (place) => {
    const scratch = guardedProject("~");
    await installBridge(scratch);
    await expectGuarded(scratch, place, { trusted: false });
  });

  test("with entries at both scopes, a trusted project's guards hold when it starts in a subfolder", async () => {
    const scratch = guardedProject();
    scratch.trust();
    await installBridge(scratch);
    await installBridge(scratch, "claude", "cursor", "grok", "--scope", "project", "--exclusive");
    linkCli(scratch, "node_modules/.bin");
    await expectGuarded(scratch, SUBFOLDER, { trusted: host !== grok });
  });

  test("where it skips a committed entry and the project is untrusted, the user is told", async () => {
    const scratch = guardedProject();
    await installBridge(scratch);
    await installBridge(scratch, host.name, "--scope", "project");
    SUBFOLDER.prepare(scratch);

    const steps = [{ shell: `echo ran > not-${foreign[0].name}` }];
    const { modelSaw, userSaw } = await host.run(scratch, { cwd: SUBFOLDER.cwd, steps, trusted: host !== grok });

    expect(made(scratch, `${SUBFOLDER.cwd}/not-${foreign[0].name}`)).toHaveLength(1);
    expect(host.name === "cursor" ? modelSaw : userSaw).toContain("crosshook trust");
  });

  // The others read a project's file only in the folder where they start.
  const reached = host === grok ? [SUBFOLDER, WORKTREE, NESTED] : [WORKTREE, NESTED];

  test.for(reached)("a committed entry needs no grant of trust, and holds when it $place", async (place) => {
    const scratch = guardedProject();
    await installBridge(scratch, host.name, "--scope", "project", "--exclusive");
    // Committed too, so that a worktree has it.
    linkCli(scratch, "node_modules/.bin");
    await expectGuarded(scratch, place, {});
  });
});
