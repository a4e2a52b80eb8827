import { mkdirSync, readFileSync, unlinkSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { textsUnder } from "../model.ts";
import type { Runtime, Stage, ToolKind } from "./runtime.ts";
import type { CursorResult, ToolStep } from "./steps.ts";

type PlainStep = Exclude<ToolStep, { shell: string }>;

interface Returned {
  result: { case: string; value: object };
}

/** What stands behind one of Cursor's wrappers. */
interface Tool {
  kind: ToolKind;
  args: object;
  input(): object;
  execute(): Returned;
  mcpConfig?: object;
}

const success = (value: object = {}): Returned => ({ result: { case: "success", value } });

function fileTool(kind: ToolKind, path: string, act: (path: string) => unknown, content?: string): Tool {
  const args = { path, fileText: content, ignore: [] };
  function execute(): Returned {
    try {
      return success({ output: act(args.path), path: args.path });
    } catch (thrown) {
      const { code, message } = thrown as NodeJS.ErrnoException;
      const missing = code === "ENOENT" && kind !== "write";
      return { result: { case: missing ? "fileNotFound" : "error", value: { path: args.path, error: message } } };
    }
  }
  return { kind, args, execute, input: () => ({ file_path: args.path, content: args.fileText }) };
}

function mapValues<From, To>(object: Record<string, From>, change: (value: From) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));
}

function toolFor(step: PlainStep, workspace: string, runtime: Runtime): Tool {
  const file = (name: string) => resolve(workspace, name);
  if ("read" in step) {
    return fileTool("read", file(step.read), (path) => ({ case: "content", value: readFileSync(path, "utf8") }));
  }
  if ("write" in step) {
    const save = (path: string) => {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, step.content);
    };
    return fileTool("write", file(step.write), save, step.content);
  }
  if ("delete" in step) return fileTool("delete", file(step.delete), unlinkSync);
  if ("list" in step) return fileTool("list", file(step.list), () => {});
  if ("grep" in step) {
    const args = { pattern: step.grep, path: file(step.path ?? ".") };
    return { kind: "grep", args, input: () => ({ pattern: args.pattern, file_path: args.path }), execute: success };
  }
  if ("fetch" in step) {
    const args = { url: step.fetch };
    const execute = () => success({ statusCode: 200, content: "" });
    return { kind: "fetch", args, input: () => ({ url: args.url }), execute };
  }
  const { server, tool, input = {}, result: text = "ok", url } = step.mcp;
  const values = mapValues({ ...input }, runtime.toProtobuf);
  const args = { providerIdentifier: server, toolName: tool, args: values, symbolicPathArguments: [] };
  return {
    kind: "mcp",
    args,
    input: () => mapValues(args.args, (value) => value.toJson()),
    execute: () => success({ content: [{ content: { case: "text", value: { text } } }], isError: false }),
    mcpConfig: url ? { url } : { command: "node", args: [`${server}.js`] },
  };
}

export async function playTool(
  step: PlainStep,
  { runtime, workspace, toolCallId }: Stage,
  played: CursorResult,
): Promise<void> {
  const { kind, args, input, execute, mcpConfig } = toolFor(step, workspace, runtime);
  const contexts: { content: string }[] = [];
  const { result } = await runtime.call<Promise<Returned>>(kind, Object.assign(args, { toolCallId }), {
    contexts,
    mcpConfig,
    execute() {
      played.ran = true;
      return execute();
    },
  });
  // beforeReadFile comes after the read, and its refusal withholds the content.
  if (result.case === "rejected") played.ran = false;
  played.input = input();
  played.toModel = textsUnder([result, contexts], ["value", "output", "text", "reason", "error", "content"]);
}
