import { describeCases, type Fire } from "@crosshook/core/testing";
import { describe } from "vitest";
import { crosshookJson } from "../../../test/support/cli.ts";
import { caseFiles, fixture } from "../../../test/support/fixtures.ts";

const fire: Fire = ({ host, event, eventName, env, cwd }, scratch) =>
  crosshookJson(scratch, ["fire", "--host", host, ...(eventName ? ["--event", eventName] : [])], {
    input: event,
    env,
    cwd,
  });

describe.for(caseFiles())("%s, through the command", (file) => describeCases(fixture(file), { fire }));
