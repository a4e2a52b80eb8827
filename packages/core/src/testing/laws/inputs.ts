import { join } from "node:path";
import fc from "fast-check";
import type { Action, ActionKind } from "../../contract/action.ts";
import type { EventBody } from "../../contract/event.ts";
import type { Json, JsonObject } from "../../contract/json.ts";
import { sampleCall } from "../../samples.ts";

const AWKWARD = ["'", '"', "\\", "$&", "$(x)", "%s", "é", "😀", "a b", "__proto__", "constructor", "toString"];

/** One line that is not blank. */
export const line: fc.Arbitrary<string> = fc
  .array(fc.oneof(fc.constantFrom(...AWKWARD), fc.stringMatching(/^[a-z]{1,6}$/)), { minLength: 1, maxLength: 4 })
  .map((parts) => parts.join(""));

export const lines: fc.Arbitrary<string> = fc.array(line, { minLength: 1, maxLength: 3 }).map((all) => all.join("\n"));

const word = fc.stringMatching(/^[a-z]{1,8}$/);
const data = fc.dictionary(fc.constantFrom("API_KEY", "noteText", "line_2", "-A"), lines, { noNullPrototype: true });

export function actions(folder: string): fc.Arbitrary<Action> {
  const path = line.map((name) => join(folder, name));
  const fields: Record<ActionKind, Record<string, fc.Arbitrary<Json>>> = {
    shell: { command: lines },
    read: { path },
    write: { path, content: lines },
    edit: { path, oldText: lines, newText: lines },
    delete: { path },
    search: { pattern: line, path },
    list: { path },
    fetch: { url: word.map((name) => `https://example.com/${name}`) },
    webSearch: { query: line },
    subagent: { prompt: lines },
    mcp: { server: word, tool: word, arguments: data },
    other: { name: word.map((name) => `custom-${name}`), input: data },
  };
  const ofEachKind = Object.entries(fields).map(([kind, own]) =>
    fc.record({ kind: fc.constant(kind), ...own }, { noNullPrototype: true }),
  );
  return fc.oneof(...ofEachKind) as fc.Arbitrary<Action>;
}

/** A call before it runs. It has no id, as under a host that gives none. */
export function gateFor(action: Action): EventBody<"PreToolUse"> {
  return { name: "PreToolUse", tool: { name: action.kind, input: {}, actions: [action] } };
}

/** Every event that formats share. */
export function bodies(folder: string): fc.Arbitrary<EventBody> {
  const subagent = { type: "explore" };
  const aboutCall = fc.tuple(actions(folder), lines).chain(([action, text]) => {
    const { tool } = gateFor(action);
    return fc.constantFrom<EventBody>(
      sampleCall(action, text),
      { name: "PermissionRequest", tool },
      { name: "PermissionDenied", tool },
      { name: "PostToolUseFailure", tool, error: text },
    );
  });
  const aboutSession = lines.chain((text) =>
    fc.constantFrom<EventBody>(
      { name: "UserPromptSubmit", prompt: text },
      { name: "SessionStart", source: "startup" },
      { name: "SessionEnd", reason: "other" },
      { name: "Stop", loopCount: 0, lastMessage: text },
      { name: "StopFailure", error: "unknown" },
      { name: "StopCancelled", reason: "user_interrupt" },
      { name: "SubagentStart", subagent },
      { name: "SubagentStop", subagent, loopCount: 0 },
      { name: "PreCompact", trigger: "auto" },
      { name: "PostCompact", trigger: "auto" },
      { name: "Notification", type: "permission_prompt", message: text },
    ),
  );
  return fc.oneof(actions(folder).map(gateFor), aboutCall, aboutSession);
}

const junk = fc.oneof(
  fc.constantFrom<Json | undefined>(
    undefined,
    null,
    true,
    0,
    -1,
    1e300,
    "",
    "(",
    "\0",
    [],
    {},
    [null],
    [[]],
    ...AWKWARD,
  ),
  fc.jsonValue({ maxDepth: 2 }) as fc.Arbitrary<Json>,
);

/** Every way to put something else in one place of a value. */
function holesIn(value: Json | undefined): ((filling: Json | undefined) => Json | undefined)[] {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, child]) => {
    const put = (next: Json | undefined) =>
      Array.isArray(value) ? value.with(Number(key), next ?? null) : { ...value, [key]: next };
    const inner = holesIn(child).map((fill) => (filling: Json | undefined) => put(fill(filling)));
    return [put, ...inner];
  });
}

/** An object that is right but for one value, which reaches further into a parser than noise does. */
export function damagedObject(value: JsonObject): fc.Arbitrary<JsonObject> {
  return fc
    .tuple(
      fc.constantFrom(() => value, ...holesIn(value)),
      junk,
    )
    .map(([fill, filling]) => JSON.parse(JSON.stringify(fill(filling))));
}

/** Noise, any JSON, or this content with a wrong value or with some bytes overwritten. */
export function damagedBytes(content: string | JsonObject): fc.Arbitrary<Buffer> {
  const bytes = Buffer.from(typeof content === "string" ? content : JSON.stringify(content));
  const spliced = fc
    .tuple(fc.nat(bytes.length), fc.nat(8), fc.uint8Array({ maxLength: 4 }))
    .map(([at, cut, added]) => Buffer.concat([bytes.subarray(0, at), added, bytes.subarray(at + cut)]));
  const asBytes = (value: unknown) => Buffer.from(JSON.stringify(value) ?? "");
  return fc.oneof(
    fc.uint8Array().map((noise) => Buffer.from(noise)),
    junk.map(asBytes),
    spliced,
    { weight: 6, arbitrary: typeof content === "string" ? spliced : damagedObject(content).map(asBytes) },
  );
}
