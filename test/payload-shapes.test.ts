import { decodeEvent, planFor } from "@crosshook/core";
import { builtInAdapters } from "@crosshook/sdk/engine";
import { afterAll, describe, expect, test } from "vitest";
import { load } from "./support/engine.ts";
import { capturedPayloads, filledIn } from "./support/fixtures.ts";
import { createScratch } from "./support/scratch.ts";

const scratch = createScratch();
afterAll(scratch.remove);
const { place } = load(scratch);

/** Keys that an agent sends only at times, so that a payload may have them or not whatever the captures show. */
const OPTIONAL = {
  grok: /^(transcript_?[pP]ath|modelId|subagentType|lastAssistantMessage|errorDetails|reasonDetails|cancelTrigger|description|message|level|title|tool_?[iI]nput\.(timeout|background|path|glob|replace_all|offset|limit)|(toolResult|tool_response)\.was_bare_echo)$/,
  claude:
    /^(prompt_id|model|custom_instructions|agent_(id|type)|title|via|error_details|last_assistant_message|tool_input\.(description|timeout|run_in_background|path|output_mode|subagent_type)|tool_response\.(toolsUsed|harness\w+|adviceNotes|resolvedModel|total\w+|usage|toolStats|canContinueAgent))$/,
  cursor: /^(\w+_tokens|git_branch|tool_input\.(timeout|file_path|glob)|command|url|mcp_server_url)$/,
  codex:
    /^(transcript_path|agent_(id|type|transcript_path)|last_assistant_message|tool_input\.(description|agent_type|model))$/,
  gemini:
    /^(tool_response\.error|tool_input\.(description|dir_path|is_background|allow_multiple|include_pattern|(start|end)_line))$/,
};

const typeOf = (value) => (value === null ? "null" : Array.isArray(value) ? "array" : typeof value);
const isMcp = (payload) => /__|^MCP:|^mcp_/.test(payload.tool_name ?? "") || "mcp_server_name" in payload;

/** The type of each key. A tool's input and result are opened one level, unless they are an MCP tool's own data. */
function shapeOf(payload) {
  const shape = new Map();
  for (const [key, value] of Object.entries(payload)) {
    shape.set(key, typeOf(value));
    const inner = key === "tool_output" ? JSON.parse(value) : value;
    const opens = /^tool_?(input|response|result|output)$/i.test(key) && !(/input/i.test(key) && isMcp(payload));
    if (opens && typeOf(inner) === "object")
      for (const [name, item] of Object.entries(inner)) shape.set(`${key}.${name}`, typeOf(item));
  }
  return shape;
}

const kindOf = (payload) => `${payload.hook_event_name} ${isMcp(payload) ? "MCP" : (payload.tool_name ?? "")}`.trim();

function shownTo(target, host) {
  return capturedPayloads(host.format).flatMap(({ label, payload }) => {
    const event = decodeEvent(host, filledIn(payload, scratch), { env: {}, cwd: scratch.project }).value;
    if (event.name === "Native") return [];
    const { context } = planFor({ ...target, hooks: [], settings: {} }, event, { lanes: [], place });
    const views = (event.tool?.actions ?? [undefined]).flatMap((action) =>
      action?.kind === "other" ? [] : target.dialect.present(context, action).flat(),
    );
    return views.map((view) => ({ label, payload: JSON.parse(JSON.stringify(view.payload())) }));
  });
}

describe.for(builtInAdapters)("a $format hook gets the keys and types that its own agent sends", (target) => {
  const captured = capturedPayloads(target.format).map(({ payload }) => payload);
  const samples = builtInAdapters
    .filter((host) => host !== target)
    .flatMap((host) =>
      shownTo(target, host).map((shown) => ({ ...shown, host: host.format, kind: kindOf(shown.payload) })),
    );

  test.for(samples.filter(({ payload }) => captured.some((real) => real.hook_event_name === payload.hook_event_name)))(
    "$kind, from $host's $label",
    ({ payload, kind }) => {
      const sameTool = captured.filter((real) => kindOf(real) === kind);
      // For a tool that was not captured, the event's other captures still fix the envelope.
      const models = (
        sameTool.length > 0 ? sameTool : captured.filter((real) => real.hook_event_name === payload.hook_event_name)
      ).map(shapeOf);
      const judged = ([key]) =>
        !OPTIONAL[target.format]?.test(key) &&
        (sameTool.length > 0 || !/\.|^(cwd|mcp_\w+|tool_response|toolResult)$/.test(key));
      const shape = shapeOf(payload);
      const differences = models.map((model) => [
        ...[...model]
          .filter(judged)
          .flatMap(([key, type]) =>
            shape.get(key) === type || (type === "null" && shape.has(key)) ? [] : `${key} should be ${type}`,
          ),
        ...[...shape].filter(judged).flatMap(([key]) => (model.has(key) ? [] : `${key} should be absent`)),
      ]);
      expect(differences.toSorted((a, b) => a.length - b.length)[0]).toEqual([]);
    },
  );
});
