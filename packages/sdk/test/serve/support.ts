import { node } from "../../../../test/support/cli.ts";
import { filledIn, fixture } from "../../../../test/support/fixtures.ts";
import { scratchForTest } from "../../../../test/support/scratch-for-test.ts";
import { FORMATS, servedScript } from "../../../../test/support/served.ts";

/** A captured payload: an event's first, which for a tool is the shell's. `event` may be a key of `FORMATS`' rows. */
export function payloadOf(format, event, changes = {}, variant = undefined) {
  const captured = fixture(`payloads/${format}`).events[FORMATS[format][event] ?? event];
  const payload = "hook_event_name" in captured ? captured : (captured[variant] ?? Object.values(captured)[0]);
  return { ...payload, ...changes };
}

/** Saves a script, and returns a function that calls it as an agent would. */
export function served(body, before = "") {
  const scratch = scratchForTest();
  const script = servedScript(scratch, body, before);
  return async (payload) => {
    const input = typeof payload === "string" ? payload : filledIn(payload, scratch);
    const result = await node(scratch, [script], { input });
    return {
      ...result,
      get reply() {
        return JSON.parse(result.stdout || "{}");
      },
    };
  };
}
