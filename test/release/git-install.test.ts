import { readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { scratchForTest } from "../support/scratch-for-test.ts";
import { addGuard, copyRepo, emptyFolder, installerEnv, run, userEnv } from "./support/machine.ts";

test("npm install git+file://<repo> in an empty folder gives a working crosshook", async () => {
  const scratch = scratchForTest();
  copyRepo(scratch);
  const folder = emptyFolder(scratch, "user");
  await run(["npm", "install", `git+${pathToFileURL(scratch.project)}`], folder, installerEnv(scratch));
  expect(readdirSync(join(folder, "node_modules")).filter((name) => !name.startsWith("."))).toEqual(["crosshook"]);

  addGuard(scratch);
  const fire = ["node_modules/.bin/crosshook", "fire", "--host", "cursor", "--shell", "ls", "--json"];
  const outcome = JSON.parse(await run(fire, folder, userEnv(scratch)));
  expect(outcome).toMatchObject({ decision: "deny", reason: expect.stringContaining("Not today"), problems: [] });
});
