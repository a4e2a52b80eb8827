import { grok } from "@crosshook/core";
import { describeCases, describeLaws } from "@crosshook/core/testing";
import pilot from "../src/index.js";

const cases = new URL("cases.json", import.meta.url);

describeCases(cases, { adapters: [grok, pilot] });
describeLaws(pilot, { cases });
