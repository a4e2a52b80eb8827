import { existsSync, readdirSync, rmSync } from "node:fs";
import { describe, test } from "vitest";
import { crosshookJson } from "../../../test/support/cli.ts";
import { filledIn, fixture } from "../../../test/support/fixtures.ts";
import { createScratch } from "../../../test/support/scratch.ts";

const files = readdirSync(new URL("../../../test/fixtures/cases", import.meta.url)).map((name) =>
  name.replace(".json", ""),
);
const inScratch = (path) => path.replace(/^home\//, "~/").replace(/^project\//, "");

describe.for(files)("%s cases", (file) => {
  test.concurrent.for(fixture(`cases/${file}`))("$id", async (template, { expect, onTestFinished }) => {
    const scratch = createScratch();
    onTestFinished(scratch.remove);
    const { id, files = {}, env, event, trusted = true, git = true, expect: wanted } = filledIn(template, scratch);
    if (!git) rmSync(scratch.path(".git"), { recursive: true });
    if (trusted) scratch.trust();
    for (const [path, content] of Object.entries(files)) scratch.write(inScratch(path), content);

    const cwd = event.cwd && existsSync(event.cwd) ? event.cwd : scratch.project;
    const outcome = await crosshookJson(scratch, ["fire", "--host", id.split("/")[0]], { input: event, env, cwd });

    const read = (path) => scratch.read(inScratch(path));
    const toModel = outcome.toModel.join("\n");
    expect.hasAssertions();
    if (wanted.decision) expect([wanted.decision].flat()).toContain(outcome.decision);
    if ("updatedInput" in wanted) expect(outcome.updatedInput ?? null).toEqual(wanted.updatedInput);
    if (wanted.reported) expect(outcome.problems).not.toEqual([]);
    for (const text of wanted.reasonIncludes ?? []) expect(outcome.reason).toContain(text);
    for (const text of wanted.modelSees ?? []) expect(toModel).toContain(text);
    for (const text of wanted.modelDoesNotSee ?? []) expect(toModel).not.toContain(text);
    for (const path of wanted.filesExist ?? []) expect(read(path), path).toBeDefined();
    for (const path of wanted.filesAbsent ?? []) expect(read(path), path).toBeUndefined();
    for (const [path, texts] of Object.entries(wanted.fileIncludes ?? {})) {
      for (const text of texts) expect(read(path)).toContain(text);
    }
    for (const [path, lines] of Object.entries(wanted.fileLines ?? {})) {
      expect((read(path) ?? "").split("\n").filter(Boolean)).toHaveLength(lines);
    }
    // The hooks' own times show whether one was waited for, whatever else the machine is doing.
    for (const run of wanted.withinMs ? outcome.runs : []) expect(run.ms).toBeLessThan(wanted.withinMs);
  });
});
