import { describeCases } from "@crosshook/core/testing";
import { builtInAdapters } from "@crosshook/sdk/engine";
import { afterAll, describe } from "vitest";
import { createLauncher } from "../packages/sdk/src/launch/index.ts";
import { caseFiles, fixture } from "./support/fixtures.ts";

const launcher = createLauncher();
afterAll(() => launcher.close());

describe.for(caseFiles())("%s, through the SDK's launcher", (file) =>
  describeCases(fixture(file), { adapters: builtInAdapters, launcher }),
);
