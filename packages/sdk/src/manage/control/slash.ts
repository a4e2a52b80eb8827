import { CrosshookError } from "@crosshook/core";
import { withoutControls } from "@crosshook/core/adapter";
import type { HookRow } from "../describe.ts";
import type { Change } from "./change.ts";
import type { HookControl } from "./control.ts";

export interface SlashCommand {
  name: string;
  /** What follows the name, if anything does. */
  argument?: string;
  description: string;
}

type Operations = Omit<HookControl, "slashCommand">;

function rowLines(rows: readonly HookRow[]): string[] {
  return rows.flatMap(({ file, id, event, matcher, target, state }, index) => [
    ...(file === rows[index - 1]?.file ? [] : [file]),
    `  ${id}  ${event}${matcher ? ` (${matcher})` : ""}  ${target.replaceAll("\n", " ↵ ")}${state === "active" ? "" : `  [${state}]`}`,
  ]);
}

function listing(control: Operations): string[] {
  const { hooks, problems } = control.list();
  const faults = problems.map(
    ({ severity, file, line, message }) => `${severity}: ${file ?? ""}${line ? `:${line}` : ""} ${message}`,
  );
  return [...(hooks.length > 0 ? rowLines(hooks) : ["No hooks are loaded."]), ...faults];
}

const told = ({ hooks, message }: Change) => [...rowLines(hooks), ...message];

const COMMANDS: readonly (SlashCommand & {
  run(control: Operations, argument: string): string[] | Promise<string[]>;
})[] = [
  { name: "/hooks-list", description: "Show the hooks that are loaded", run: listing },
  { name: "/hooks-trust", description: "Let this project's hooks run", run: (control) => control.trust().then(told) },
  {
    name: "/hooks-untrust",
    description: "Stop this project's hooks from running",
    run: async (control) => (await control.untrust()).message,
  },
  {
    name: "/hooks-add",
    argument: "<path>",
    description: "Add a file or folder of Grok hooks",
    run: (control, path) => control.add(path).then(told),
  },
  {
    name: "/hooks-remove",
    argument: "<path>",
    description: "Take an added path out again",
    run: (control, path) => control.remove(path).then(told),
  },
];

/** The slash commands that `HookControl.slashCommand` answers, for a host's completion list. */
export const SLASH_COMMANDS: readonly SlashCommand[] = COMMANDS.map(({ run: _run, ...command }) => command);

export async function runSlashCommand(control: Operations, input: string): Promise<string | undefined> {
  const [name = ""] = input.trim().split(/\s/, 1);
  const command = COMMANDS.find((each) => each.name === name);
  if (!command) return undefined;
  const argument = input.trim().slice(name.length).trim();
  if (!!argument !== !!command.argument) return `Usage: ${name} ${command.argument ?? ""}`.trimEnd();
  try {
    return withoutControls((await command.run(control, argument)).join("\n"));
  } catch (error) {
    if (error instanceof CrosshookError) return withoutControls(error.message);
    throw error;
  }
}
