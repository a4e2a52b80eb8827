import { resolve } from "node:path";
import type { Reply, Step, ToolCall } from "./host.ts";

/** How an agent's model spells the neutral steps. Paths are absolute. */
export interface Tools<Call = ToolCall> {
  shell(command: string, cwd: string | undefined): Call;
  write(path: string, content: string): Call;
  read(path: string): Call;
  patch?(files: [path: string, content: string][]): Call;
}

type NativeStep = Extract<Step, Reply | { cursor: unknown }>;

/** Turns the neutral steps into an agent's calls, and leaves the others as they are. */
export function translate<Call>(steps: Step[], cwd: string, tools: Tools<Call>): (Call | NativeStep)[] {
  return steps.flatMap((step): (Call | NativeStep)[] => {
    if ("shell" in step) return [tools.shell(step.shell, step.cwd && resolve(cwd, step.cwd))];
    if ("write" in step) return [tools.write(resolve(cwd, step.write), step.content)];
    if ("read" in step) return [tools.read(resolve(cwd, step.read))];
    if (!("patch" in step)) return [step];
    const files = Object.entries(step.patch).map(([path, content]): [string, string] => [resolve(cwd, path), content]);
    return tools.patch ? [tools.patch(files)] : files.map((file) => tools.write(...file));
  });
}

export const quote = (word: string): string => `'${word.replaceAll("'", "'\\''")}'`;

/** For shell tools that take no folder. */
export const inFolder = (command: string, cwd: string | undefined): string =>
  cwd ? `cd ${quote(cwd)} && ${command}` : command;
