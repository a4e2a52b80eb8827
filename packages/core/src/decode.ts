import type { Agent } from "./contract/adapter.ts";
import type { HookEvent } from "./contract/event.ts";
import type { HostContext } from "./contract/host.ts";
import type { JsonObject, Result } from "./contract/json.ts";
import { folderLookups } from "./discover/files.ts";
import { MAX_DEPTH, nestsTooDeep, parseJson } from "./toolkit/json-text.ts";
import { isObject, messageOf } from "./toolkit/values.ts";

/** Reads the text that an agent wrote to a hook's stdin. A fault completes the sentence "The payload …". */
export function parsePayload(text: string): Result<JsonObject> {
  const value = parseJson(text);
  if (isObject(value)) return { value };
  if (text.trim() === "") return { fault: "is empty" };
  if (nestsTooDeep(text)) return { fault: `nests deeper than ${MAX_DEPTH} levels` };
  return { fault: value === undefined ? "is not valid JSON in UTF-8" : "is not a JSON object" };
}

/** Turns a host's payload into an event. `text` is what the payload was parsed from, if it was. */
export function decodeEvent(
  adapter: Agent,
  payload: JsonObject,
  context: HostContext,
  text?: string,
): Result<HookEvent> {
  try {
    const decoded = adapter.host.decode(payload, { files: folderLookups(() => {}), ...context });
    const line = text?.trim();
    if (decoded.value?.origin && line && !line.includes("\n")) decoded.value.origin.text = line;
    return decoded;
  } catch (error) {
    return { fault: `made the ${adapter.format} adapter fail (${messageOf(error)})` };
  }
}

/** The adapter whose agent plainly sent this payload. */
export function senderOf<A extends Agent>(
  adapters: readonly A[],
  payload: JsonObject,
  { env }: HostContext,
): A | undefined {
  return adapters.find((adapter) => {
    try {
      return adapter.host.recognises(payload, env);
    } catch {
      return false;
    }
  });
}
