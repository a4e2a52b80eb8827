import { diffOf } from "@crosshook/sdk/manage";
import { applyPatch } from "diff";
import fc from "fast-check";
import { expect, test } from "vitest";

const entries = (count: number, name: string) =>
  Array.from({ length: count }, (_, index) => `{\n"command": "${name} ${index}",\n"timeout": 10\n},\n`).join("");

test("a diff of any size leads from the one text to the other", () => {
  const line = fc.oneof(fc.constantFrom("{", "}", "", "a\r"), fc.nat(300).map(String));
  const text = fc.array(line, { maxLength: 400, size: "max" }).map((lines) => lines.join("\n"));
  fc.assert(
    fc.property(text, text, (before, after) => {
      const diff = diffOf({ file: "hooks.json", before, after });
      expect(applyPatch(before, diff, { autoConvertLineEndings: false })).toBe(after);
    }),
    { seed: 5, numRuns: 60 },
  );
});

test.for([
  ["change", entries(3000, "old"), entries(3000, "new"), 3000, 3000],
  ["go", entries(3000, "old"), "", 12_000, 0],
  ["come", "", entries(3000, "new"), 0, 12_000],
] as const)("where thousands of entries %s, the rest of the file is not shown", ([, old, now, removed, added]) => {
  const [before, after] = [old, now].map((part) => `secret\n\n\n\n${part}${entries(2, "own")}secret\n`);

  const diff = diffOf({ file: "hooks.json", before, after });

  expect(["-", "+"].map((mark) => diff.split(`\n${mark}`).length - 1)).toEqual([removed, added + 1]);
  expect(diff).not.toContain("secret");
});
