import { describeCases } from "@crosshook/core/testing";
import { builtInAdapters } from "@crosshook/sdk/engine";
import { describe, expect, test } from "vitest";
import { examine } from "../packages/sdk/src/launch/examine.ts";
import { execaLauncher } from "../packages/sdk/src/launch/execa.ts";
import { startHelper } from "../packages/sdk/src/launch/helper.ts";
import { isRunnable } from "../packages/sdk/src/launch/runnable.ts";
import { scriptFor } from "../packages/sdk/src/launch/script.ts";
import { caseFiles, fixture } from "./support/fixtures.ts";

const shell = await examine("/bin/sh");
const routes = { helper: 0, execa: 0 };

/** The SDK's launcher as it is when a shell is always waiting. Cases run back to back, and would outrun its pool. */
function launcher(launch) {
  const script = isRunnable(launch, shell.path) && scriptFor(launch, shell);
  routes[script ? "helper" : "execa"]++;
  if (!script) return execaLauncher(launch);
  const helper = startHelper(shell.path, {}, () => helper.dismiss());
  return helper.become(script);
}

describe.for(caseFiles())("%s, through waiting shells", (file) =>
  describeCases(fixture(file), { adapters: builtInAdapters, launcher }),
);

test("nearly all of the cases' hooks ran in a waiting shell", () => {
  console.log(routes);
  expect(routes.execa).toBeLessThanOrEqual(routes.helper / 20);
});
