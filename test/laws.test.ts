import { describeLaws } from "@crosshook/core/testing";
import { builtInAdapters } from "@crosshook/sdk/engine";
import { caseFiles, fixture } from "./support/fixtures.ts";

const cases = caseFiles().flatMap(fixture);

for (const adapter of builtInAdapters) describeLaws(adapter, { cases });
