// Releases a copy of the repo with the repo's own scripts, and uses the packages from outside it.
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { createScratch } from "../support/scratch.ts";
import { snippetsUnder } from "../support/snippets.ts";
import {
  addGuard,
  commitAll,
  copyRepo,
  emptyFolder,
  installerEnv,
  PNPM,
  REPO,
  run,
  toolNamed,
  userEnv,
} from "./support/machine.ts";
import { startRegistry } from "./support/registry.ts";

const FOLDERS = readdirSync(join(REPO, "packages"));
const { devDependencies: tools } = JSON.parse(readFileSync(join(REPO, "package.json"), "utf8"));

const scratch = createScratch();
const registry = await startRegistry(scratch);
const [installer, user] = [installerEnv(scratch), userEnv(scratch)];
const tarballOf = (folder: string) => join(scratch.tmp, `${folder}.tgz`);

async function release(): Promise<void> {
  const pnpm = (script: string) => run([PNPM, script], scratch.project, registry.publisherEnv);
  await pnpm("release:version");
  commitAll(scratch);
  await pnpm("release");
}

function outsideProject(name: string, manifest: object = {}): string {
  const folder = emptyFolder(scratch, name);
  scratch.write(join(folder, "package.json"), { private: true, type: "module", ...manifest });
  scratch.write(join(folder, ".npmrc"), registry.scopeLine);
  return folder;
}

/** Adds a changeset that releases a patch of these packages. */
function addChangeset(name: string, folders: readonly string[]): void {
  const bumps = folders.map((folder) => `"@crosshook/${folder}": patch\n`).join("");
  scratch.write(`.changeset/${name}.md`, `---\n${bumps}---\n\nA change.\n`);
}

beforeAll(async () => {
  copyRepo(scratch);
  await run([PNPM, "install", "--frozen-lockfile"], scratch.project, installer);
  // The repo may have no changeset waiting.
  addChangeset("all", FOLDERS);
  await release();
  for (const folder of FOLDERS)
    await run([PNPM, "pack", "--out", tarballOf(folder)], scratch.path(`packages/${folder}`), user);
  addGuard(scratch);
});

afterAll(() => {
  registry.close();
  scratch.remove();
});

describe.concurrent("as packed", () => {
  test.for(FOLDERS)("%s passes publint and are-the-types-wrong, with its README and licence", async (folder) => {
    const tarball = tarballOf(folder);
    await run([toolNamed("publint"), "run", "--strict", tarball], scratch.tmp, user);
    // The command has nothing to import.
    if (folder !== "cli")
      await run([toolNamed("attw"), "--profile=esm-only", "--no-definitely-typed", tarball], scratch.tmp, user);
    const read = (file: string) => run(["tar", "-xzOf", tarball, `package/${file}`], scratch.tmp, user);
    expect(await read("README.md")).toContain(`# @crosshook/${folder}\n`);
    expect(await read("LICENSE")).toBe(scratch.read("LICENSE"));
  });

  test("a project that installs the tarballs type-checks and runs the embedding guide's first example", async () => {
    const example = snippetsUnder(REPO).find(({ where }) => where.startsWith("docs/embedding.md:"));
    const folder = outsideProject("embedder");
    const compilerOptions = { strict: true, module: "nodenext", types: ["node"], skipLibCheck: false };
    scratch.write(join(folder, "tsconfig.json"), { compilerOptions });
    scratch.write(join(folder, "main.ts"), example?.code ?? "");
    const compiler = ["typescript", "@types/node"].map((name) => `${name}@${tools[name]}`);
    await run(["npm", "install", ...FOLDERS.map(tarballOf), ...compiler], folder, installer);
    await run(["node_modules/.bin/tsc"], folder, user);
    const printed = await run([process.execPath, "main.js"], folder, { ...user, HOME: emptyFolder(scratch, "bare") });
    expect(printed).toBe(example?.output);
  });

  test("the example adapter passes the kit outside the repo", async () => {
    const example = join(REPO, "examples/adapter");
    const devDependencies = { "@crosshook/core": "latest", "fast-check": tools["fast-check"], vitest: tools.vitest };
    const folder = outsideProject("adapter", { devDependencies });
    for (const part of ["src", "test"]) cpSync(join(example, part), join(folder, part), { recursive: true });
    await run([PNPM, "install"], folder, installer);
    const report = JSON.parse(await run(["node_modules/.bin/vitest", "run", "--reporter=json"], folder, user));
    expect(report.numPassedTests).toBeGreaterThan(0);
    expect(report.numPassedTests).toBe(report.numTotalTests);
  });
});

test("a project takes a patch of one adapter, and nothing else changes", async () => {
  const folder = outsideProject("updater");
  const published = () => Promise.all(FOLDERS.map((name) => registry.versionsOf(`@crosshook/${name}`)));
  const locked = () => JSON.parse(scratch.read(join(folder, "package-lock.json")) ?? "").packages;
  const script = 'import { builtInAdapters as all } from "@crosshook/sdk"; console.log(all.map((a) => a.title))';
  const sdkTitles = () => run([process.execPath, "--input-type=module", "--eval", script], folder, user);
  const crosshook = (...args: string[]) => run(["node_modules/.bin/crosshook", ...args], folder, user);
  await run(["npm", "install", "@crosshook/sdk", "@crosshook/cli"], folder, installer);
  const before = { published: await published(), locked: locked() };
  expect(await sdkTitles()).toContain("'Cursor'");

  const source = "packages/compat-cursor/src/agent.ts";
  scratch.write(source, scratch.read(source)?.replace('title: "Cursor"', 'title: "Mended Cursor"') ?? "");
  addChangeset("mend", ["compat-cursor"]);
  await release();
  const added = (await published()).map((versions, index) => versions.slice(before.published[index]?.length));
  expect(FOLDERS.filter((_, index) => added[index]?.length)).toEqual(["compat-cursor"]);

  await run(["npm", "update", "--prefer-online", "@crosshook/compat-cursor"], folder, installer);
  expect(locked()).toEqual({
    ...before.locked,
    "node_modules/@crosshook/compat-cursor": expect.objectContaining({ version: added.flat()[0] }),
  });
  expect(await sdkTitles()).toContain("'Mended Cursor'");

  // The command bundles the old adapter, until the user names the new one.
  const fire = ["fire", "--host", "cursor", "--shell", "ls"];
  expect(await crosshook(...fire)).not.toContain("Mended Cursor");
  expect(await crosshook(...fire, "--adapter", "@crosshook/compat-cursor")).toMatch(
    /Not today.*Mended Cursor|Mended Cursor.*Not today/s,
  );
});
