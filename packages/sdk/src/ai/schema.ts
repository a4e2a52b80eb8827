import { asSchema, type Tool, type ToolExecutionOptions } from "ai";
import type { InputSchema } from "../session/types.ts";

/** The input as the tool's schema parses it. It throws if the input does not fit. */
async function parse(tool: Tool, input: unknown): Promise<unknown> {
  const schema = asSchema(tool.inputSchema);
  if (schema.validate) {
    const result = await schema.validate(input);
    if (result.success) return result.value;
    throw result.error;
  }
  // The AI SDK checks nothing against a bare JSON Schema, which is what MCP tools have.
  const { fromJSONSchema } = await import("zod");
  fromJSONSchema((await schema.jsonSchema) as Parameters<typeof fromJSONSchema>[0]).parse(input);
  return input;
}

function needsApproval({ needsApproval: rule }: Tool, input: unknown, options: ToolExecutionOptions) {
  return typeof rule === "function" ? rule(input, options) : rule;
}

/** What a rewritten input must pass. */
export function rewriteCheck(tool: Tool, options: ToolExecutionOptions): InputSchema {
  async function validate(input: unknown) {
    let value: unknown;
    try {
      value = await parse(tool, input);
    } catch (error) {
      const { issues } = error as { issues?: { path?: unknown[]; message: string }[] };
      if (!issues) throw error;
      return { issues: issues.map(({ path = [], message }) => ({ message: [...path, message].join(": ") })) };
    }
    // The AI SDK asks before hooks run, so any approval was for the input as the model wrote it.
    const unapproved = await needsApproval(tool, value, options);
    return unapproved ? { issues: [{ message: "it needs an approval, and the user has not seen it" }] } : { value };
  }
  return { "~standard": { validate } };
}
