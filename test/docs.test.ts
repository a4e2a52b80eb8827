import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { PAGE, translationPage } from "../scripts/translation-table.ts";

test("the translation table is what the adapters do (pnpm docs:translation rewrites it)", () => {
  expect(readFileSync(PAGE, "utf8")).toBe(translationPage());
});
