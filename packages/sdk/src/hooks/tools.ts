import {
  type Action,
  type ActionKind,
  type ActionOf,
  applyChanges,
  asNumber,
  asObject,
  checkInput,
  type HostTools,
  hostTools,
  isActionKind,
  type Json,
  type JsonObject,
  type ToolResult,
  type ToolRow,
  textOfContent,
  toAction,
} from "@crosshook/core/adapter";
import { requireKnownKeys } from "./keys.ts";

type FieldKind = Exclude<ActionKind, "mcp" | "other">;
type FieldOf<Kind extends FieldKind> = Exclude<keyof ActionOf<Kind>, "kind" | "edits">;

type Spelled = {
  [Kind in FieldKind]: {
    action: Kind;
    /** The key of the tool's input for each field of the action that it calls by another name. */
    fields?: { [Field in FieldOf<Kind>]?: string };
  };
}[FieldKind];

type Described = (
  | Spelled
  | { action: "mcp"; server: string; tool?: string }
  | { action: "other" }
  /** For a tool that does several things, such as a patch. A rewrite refuses such a call. */
  | { action(input: never, cwd: string): Action | readonly Action[] }
) & {
  /** What hooks and the model read of the tool's output. By default a string is the text, and the rest is JSON. */
  result?(output: never): Pick<ToolResult, "text" | "exitCode" | "created">;
};

/** What a tool does. The action's name is enough when the tool's input has the action's own keys. */
export type ToolDeclaration = Exclude<ActionKind, "mcp"> | Described;
export type ToolDeclarations = Readonly<Record<string, ToolDeclaration>>;

/** The fields that each action needs, and those that it may have. */
const FIELDS: { [Kind in FieldKind]: [needed: FieldOf<Kind>[], optional: FieldOf<Kind>[]] } = {
  shell: [["command"], ["cwd", "description", "timeoutMs", "background"]],
  read: [["path"], ["offset", "limit"]],
  write: [["path", "content"], []],
  edit: [["path", "oldText", "newText"], ["replaceAll"]],
  delete: [["path"], []],
  search: [["pattern"], ["path", "glob"]],
  list: [[], ["path", "glob"]],
  fetch: [["url"], ["prompt"]],
  webSearch: [["query"], []],
  subagent: [["prompt"], ["description", "type", "model", "background"]],
};

function rowOf({
  action: kind,
  fields = {},
}: {
  action: FieldKind;
  fields?: Partial<Record<string, string>>;
}): ToolRow {
  const [needed, optional] = FIELDS[kind];
  const keyOf = (field: string) => fields[field] ?? field;
  const all = [...needed, ...optional].toSorted((a, b) => Number(a in fields) - Number(b in fields));
  return { kind, fields: Object.fromEntries(all.map((field) => [keyOf(field), field])), required: needed.map(keyOf) };
}

/** An action that the host's function made, with its paths absolute. It throws if that is no action. */
function checked(action: Action, cwd: string): Action {
  const fields = asObject(action);
  if (!isActionKind(String(fields.kind))) throw new Error("its declaration returned something that is no action");
  const row = action.kind in FIELDS ? rowOf({ action: action.kind as FieldKind }) : undefined;
  const fault = row && checkInput(row, fields);
  if (fault) throw new Error(`its declaration returned a faulty ${action.kind} action: ${fault}`);
  return row ? { ...action, ...toAction(row, fields, cwd) } : action;
}

function checkDeclaration(name: string, described: Described): void {
  const { action } = described;
  requireKnownKeys(
    described,
    ["action", "fields", "server", "tool", "result"],
    `The declaration of ${name} has no key`,
  );
  if (typeof action === "function") return;
  if (!isActionKind(action)) {
    const kinds = [...Object.keys(FIELDS), "mcp", "other"].join(", ");
    throw new TypeError(`The tool ${name} is declared as "${action}", which is no action. Use one of: ${kinds}.`);
  }
  if (described.action === "mcp" && typeof described.server !== "string")
    throw new TypeError(`The tool ${name} is declared as "mcp". Write { action: "mcp", server: "…" }.`);
  if (action === "mcp" || action === "other") return;
  const lacks = `In the "fields" of ${name}, each key is a field of the action, and ${action} has no`;
  requireKnownKeys((described as Spelled).fields ?? {}, FIELDS[action].flat(), lacks);
}

const wholeInput = hostTools(() => undefined);

/** The host's own tools, as it has declared them. */
export class DeclaredTools implements HostTools {
  readonly #described = new Map<string, Described>();
  readonly #rows = new Map<string, ToolRow>();

  constructor(declarations: ToolDeclarations) {
    for (const [name, given] of Object.entries(declarations)) {
      const described = (typeof given === "object" && given ? given : { action: given }) as Described;
      checkDeclaration(name, described);
      this.#described.set(name, described);
      if (typeof described.action === "string" && described.action in FIELDS)
        this.#rows.set(name, rowOf(described as Spelled));
    }
  }

  has(name: string): boolean {
    return this.#described.has(name);
  }

  /** It throws if the input does not fit the declaration, since guards would then be shown a blank. */
  actions(name: string, input: JsonObject, cwd: string): readonly Action[] {
    const [row, described] = [this.#rows.get(name), this.#described.get(name)];
    if (row) {
      const fault = checkInput(row, input);
      if (fault) throw new Error(fault);
      return [toAction(row, input, cwd)];
    }
    if (typeof described?.action === "function") {
      const actions = [described.action(input as never, cwd)].flat().map((action) => checked(action, cwd));
      // With no action at all, even a hook on every tool would be shown nothing.
      if (actions.length > 0) return actions;
    }
    if (described?.action !== "mcp") return wholeInput.actions(name, input, cwd);
    return [{ kind: "mcp", server: described.server, tool: described.tool ?? name, arguments: input }];
  }

  readonly apply: HostTools["apply"] = (call, index, changes) => {
    const [row, described] = [this.#rows.get(call.name), this.#described.get(call.name)];
    if (typeof described?.action === "function") return { fault: `${call.name} cannot be rewritten` };
    if (!row) return wholeInput.apply(call, index, changes);
    // A key that neither the call nor the declaration has may mean nothing to the tool, and the change would be lost.
    const named = (described as Spelled).fields ?? {};
    const known = Object.entries(row.fields).filter(([key, field]) => key in call.input || field in named);
    return applyChanges({ ...row, fields: Object.fromEntries(known) }, call, changes);
  };

  readonly check: HostTools["check"] = (call, input) => {
    const row = this.#rows.get(call.name);
    return row && checkInput(row, input);
  };

  result(name: string, output: unknown, raw: Json | undefined): ToolResult & { text: string } {
    const own = this.#described.get(name)?.result?.(output as never);
    return { exitCode: asNumber(asObject(raw).exitCode), ...own, text: own?.text ?? textOfContent(raw), raw };
  }
}
