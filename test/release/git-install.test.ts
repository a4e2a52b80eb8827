import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import type { Scratch } from "../support/scratch.ts";
import { scratchForTest } from "../support/scratch-for-test.ts";
import { addGuard, copyRepo, emptyFolder, installerEnv, run, userEnv } from "./support/machine.ts";

async function expectWorking(command: string, folder: string, scratch: Scratch): Promise<void> {
  addGuard(scratch);
  const fire = [command, "fire", "--host", "cursor", "--shell", "ls", "--json"];
  const outcome = JSON.parse(await run(fire, folder, userEnv(scratch)));
  expect(outcome).toMatchObject({ decision: "deny", reason: expect.stringContaining("Not today"), problems: [] });
}

test("npm install git+file://<repo> in an empty folder gives a working crosshook", async () => {
  const scratch = scratchForTest();
  copyRepo(scratch);
  const folder = emptyFolder(scratch, "user");
  await run(["npm", "install", `git+${pathToFileURL(scratch.project)}`], folder, installerEnv(scratch));
  expect(readdirSync(join(folder, "node_modules")).filter((name) => !name.startsWith("."))).toEqual(["crosshook"]);
  await expectWorking("node_modules/.bin/crosshook", folder, scratch);
});

test("the README's global install gives a crosshook that outlives the clone", async () => {
  const scratch = scratchForTest();
  copyRepo(scratch);
  const [line = "false"] = /^npm install --global .*git\+file.*/m.exec(scratch.read("README.md") ?? "") ?? [];
  const prefix = emptyFolder(scratch, "prefix");
  await run(["sh", "-c", line], scratch.project, { ...installerEnv(scratch), npm_config_prefix: prefix });
  rmSync(scratch.project, { recursive: true });
  await expectWorking(join(prefix, "bin/crosshook"), emptyFolder(scratch, "user"), scratch);
});
