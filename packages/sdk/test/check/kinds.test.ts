import { readFileSync } from "node:fs";
import { FINDING_CODES } from "@crosshook/sdk/manage";
import { describe, expect, test } from "vitest";
import { commands } from "./examples/commands.ts";
import { entries } from "./examples/entries.ts";
import { hosts } from "./examples/hosts.ts";
import { scripts } from "./examples/scripts.ts";
import { states } from "./examples/states.ts";
import { type Files, findings, type Setup } from "./support.ts";

const EXAMPLES = { ...entries, ...commands, ...scripts, ...states, ...hosts };

const asSetup = (given: Files | Setup) => ("files" in given ? given : { files: given }) as Setup;

describe.for(Object.entries(EXAMPLES))("%s", ([code, examples]) => {
  test.for(examples)("%s: the faulty example gets this finding alone", async ([, severity, says, faulty]) => {
    const expected = {
      code,
      severity,
      file: expect.any(String),
      line: expect.any(Number),
      cause: expect.stringMatching(/\.$/),
      remedy: expect.stringMatching(/\w/),
      message: expect.stringContaining(says),
    };
    expect(await findings(asSetup(faulty))).toMatchObject([expected]);
  });

  test.for(examples)("%s: the sound example gets nothing", async ([, , , , sound]) => {
    expect(await findings(asSetup(sound))).toEqual([]);
  });
});

test("the table of findings has each code, with the severities that its examples get", () => {
  const page = readFileSync(new URL("../../../../docs/check.md", import.meta.url), "utf8");
  const rows = Object.entries(FINDING_CODES).map(([code, meaning]) => {
    const severities = new Set(EXAMPLES[code as keyof typeof EXAMPLES]?.map(([, severity]) => severity));
    return `| \`${code}\` | ${[...severities].sort().join(" or ")} | ${meaning} |`;
  });
  expect(page.replace(/ +/g, " ").match(/^\| `[\w-]+` \| (?:error|warning).*/gm)).toEqual(rows);
});
