// Type-checks and runs every `ts` block of the README and the docs. Words after a block's language change that:
//
//   ```ts              a whole program, run in an empty git project with a scratch home; it must exit 0
//   ```ts continued    goes on from the page's last program, and runs as part of it
//   ```ts no-run       is only type-checked; `declare` what it takes for granted
//   ```text output     what the page's last program prints
//   ```json file=PATH  is saved before the page's later programs run; `~/` is the home. Any language will do
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, beforeAll, expect, test } from "vitest";
import { bareEnv } from "./support/scratch.ts";
import { scratchForTest } from "./support/scratch-for-test.ts";
import { type Snippet, snippetsUnder } from "./support/snippets.ts";

const root = fileURLToPath(new URL("..", import.meta.url));
const snippets = snippetsUnder(root);
let folder: string;
const fileOf = ({ where }: Snippet) => join(folder, `${where.replace(/\W/g, "-")}.ts`);

beforeAll(() => {
  // From here the programs find the SDK's optional peers.
  const cache = join(root, "packages/sdk/.cache");
  mkdirSync(cache, { recursive: true });
  folder = mkdtempSync(join(cache, "snippets-"));
  for (const snippet of snippets) writeFileSync(fileOf(snippet), snippet.code);
  const compilerOptions = { declaration: false, isolatedDeclarations: false, moduleDetection: "force" };
  const config = { extends: join(root, "tsconfig.json"), compilerOptions, include: ["*.ts"] };
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify(config));
});
afterAll(() => rmSync(folder, { recursive: true }));

test("the docs' programs type-check", () => {
  const { status, stdout } = spawnSync(join(root, "node_modules/.bin/tsc"), { cwd: folder, encoding: "utf8" });
  expect({ status, stdout }).toEqual({ status: 0, stdout: "" });
});

test.for(snippets.filter(({ runs }) => runs).map((each) => [each.where, each] as const))("%s runs", ([, snippet]) => {
  const scratch = scratchForTest();
  for (const [file, text] of Object.entries(snippet.files)) scratch.write(file, text);
  const loader = join(root, "node_modules/tsx/dist/loader.mjs");
  const { status, stdout, stderr } = spawnSync(process.execPath, ["--import", loader, fileOf(snippet)], {
    cwd: scratch.project,
    env: { ...bareEnv(scratch.home), TSX_TSCONFIG_PATH: join(root, "tsconfig.json") },
    encoding: "utf8",
    timeout: 50_000,
  });
  expect(status, stderr).toBe(0);
  if (snippet.output !== undefined) expect(stdout).toBe(snippet.output);
});
