import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { compileFunction } from "node:vm";
import type { Answer, CursorJob } from "./steps.ts";

// The SDK does not export its hook runtime. These are its minified names in the pinned version.
const TOOL_NAMES = {
  shell: "oe",
  read: "TM",
  write: "SM",
  delete: "kM",
  grep: "xM",
  list: "MM",
  fetch: "CM",
  mcp: "ko",
  event: "iW",
} as const;

export type ToolKind = keyof typeof TOOL_NAMES;

export interface Executor {
  executeHookForStep(event: string, payload: object, ...rest: unknown[]): Promise<Answer | undefined>;
  setSessionEnvironment(env: Record<string, string>): void;
}

/** Cursor's own hook runtime, set up for one workspace. */
export interface Runtime {
  executor: Executor;
  configErrors: unknown[];
  /** Calls a tool through the wrapper that raises its hooks. The wrapper rewrites `args` in place. */
  call<Returned>(kind: ToolKind, args: object, tool?: WrappedTool): Returned;
  /** Converts a value to the protobuf form that MCP arguments have. */
  toProtobuf(value: unknown): { toJson(): unknown };
}

/** Where one step is played. */
export interface Stage extends CursorJob {
  runtime: Runtime;
  toolCallId: string;
}

interface WrappedTool {
  execute(): unknown;
  /** Receives the context that hooks add. */
  contexts: { content: string }[];
  mcpConfig?: object;
}

export const IDS = { conversation_id: "conv-1", generation_id: "gen-1", model: "default" } as const;

export async function loadRuntime(sdkDir: string, workspace: string, trusted: boolean): Promise<Runtime> {
  const lookUp = await openBundle(sdkDir);
  const hooks = await lookUp("uH")(
    { projectRoot: workspace, workspaceRoots: [workspace] },
    { includeEnterpriseHooks: false, includeProjectHooks: trusted, useCommandHookStdinTransport: true },
  );
  const executor = hooks.createSessionRuntime().hookExecutor;
  const [WrappedTools, newContext] = [lookUp("eH"), lookUp("S").q6];
  return {
    executor,
    configErrors: hooks.hooksConfig.errors,
    call(kind, args, tool) {
      const servers = { getClient: async () => ({ config: tool?.mcpConfig }) };
      const lease = hooks.hooksConfigLease;
      const wrapped = new WrappedTools({ get: () => tool }, executor, () => IDS, servers, undefined, undefined, lease);
      return wrapped
        .get(lookUp(TOOL_NAMES[kind]))
        .execute(newContext(), args, { hookContextCollector: tool?.contexts });
    },
    toProtobuf: (value) => lookUp("$n").WT.fromJson(value),
  };
}

/** Evaluates two files of the bundle with a line added to each, in memory, and returns a way into their scope. */
async function openBundle(sdkDir: string) {
  const exposed = Object.create(null);
  function evaluate(name: string, landmark: RegExp, addition: string, chunks: Record<string, object> = {}): object {
    const file = join(sdkDir, "dist/cjs", name);
    const source = readFileSync(file, "utf8");
    if (!landmark.test(source)) throw new Error(`${file} is not laid out as in the pinned version of @cursor/sdk`);
    const real = createRequire(file);
    // The optional native shell parser is built for Node 22 and crashes Node 20. Hooks do not use it.
    const load = (id: string) => (id.includes("/vendor/tree-sitter") ? {} : (chunks[id] ?? real(id)));
    const module = { exports: {} };
    const names = ["exports", "require", "module", "__filename", "__dirname", "exposed"];
    const body = compileFunction(source.replace(landmark, `$&${addition}`), names, { filename: file });
    body(module.exports, Object.assign(load, real), module, file, dirname(file), exposed);
    return module.exports;
  }
  const chunk = evaluate("931.js", /createLocalExecutor:\(\)=>\w+\}\);/, "exposed.lookUp=(name_)=>eval(name_);");
  evaluate("index.js", /module\.exports=a(?=\}\)\(\);?\s*$)/, ";exposed.bundle=i", { "./931.js": chunk });
  await Promise.all([exposed.bundle.e(596), exposed.bundle.e(931)]);
  exposed.bundle("./src/agent/local-executor.ts");
  return exposed.lookUp;
}
