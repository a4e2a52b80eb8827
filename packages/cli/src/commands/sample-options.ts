import { homedir } from "node:os";
import { resolve } from "node:path";
import { type Action, CrosshookError, type EventBody, parsePayload } from "@crosshook/core";
import { sampleCall } from "@crosshook/sdk/manage";
import type { Command } from "commander";

type TextOption =
  "shell" | "read" | "write" | "content" | "edit" | "old" | "new" | "fetch" | "mcp" | "args" | "output" | "prompt";
export type SampleOptions = Partial<Record<TextOption, string>> & { stop?: boolean | string; start?: boolean };

/** The options that describe an event without JSON. */
export function addSampleOptions(command: Command): Command {
  return command
    .option("--shell <command>", "a shell command")
    .option("--read <file>", "a read of this file")
    .option("--write <file>", "a write of this file, with --content")
    .option("--content <text>", "what is written")
    .option("--edit <file>", "an edit of this file, with --old and --new")
    .option("--old <text>", "the text that is replaced")
    .option("--new <text>", "the text that replaces it")
    .option("--fetch <url>", "a fetch of this address")
    .option("--mcp <server/tool>", "a call of this MCP tool, with --args")
    .option("--args <json>", "its arguments")
    .option("--output <text>", "the call has run and printed this: fire the after-tool hooks")
    .option("--prompt <text>", "a prompt that the user sends")
    .option("--stop [message]", "the end of a turn, with the agent's last message")
    .option("--start", "the start of a session");
}

/** A shell leaves the `~` of `--read=~/file` as it is. */
const pathOf = (file: string) => resolve(file.replace(/^~(?=\/|$)/, () => homedir()));

function mcpAction(name: string, args = "{}"): Action {
  const [, server, tool] = /^(?:mcp__)?(.+?)(?:\/|__)(.+)$/.exec(name) ?? [];
  if (!server || !tool)
    throw new CrosshookError("--mcp needs a server and a tool. Write it as in --mcp github/create_issue.");
  const { value, fault } = parsePayload(args);
  if (!value) throw new CrosshookError(`The value of --args ${fault}. Write it as in --args '{"title": "Bug"}'.`);
  return { kind: "mcp", server, tool, arguments: value };
}

/** Each way to name an event, with the options that may go with it. */
function forms(
  options: SampleOptions,
): Record<string, { also: readonly TextOption[]; body(value: string): EventBody }> {
  const call = (action: (value: string) => Action, ...also: TextOption[]) => ({
    also: [...also, "output" as const],
    body: (value: string) => sampleCall(action(value), options.output),
  });
  return {
    shell: call((command) => ({ kind: "shell", command })),
    read: call((file) => ({ kind: "read", path: pathOf(file) })),
    write: call((file) => ({ kind: "write", path: pathOf(file), content: options.content ?? "" }), "content"),
    edit: call(
      (file) => ({ kind: "edit", path: pathOf(file), oldText: options.old ?? "", newText: options.new ?? "" }),
      "old",
      "new",
    ),
    fetch: call((url) => ({ kind: "fetch", url })),
    mcp: call((name) => mcpAction(name, options.args), "args"),
    prompt: { also: [], body: (prompt) => ({ name: "UserPromptSubmit", prompt }) },
    stop: { also: [], body: (lastMessage) => ({ name: "Stop", loopCount: 0, lastMessage }) },
    start: { also: [], body: () => ({ name: "SessionStart", source: "startup" }) },
  };
}

/** The event that the options describe, or `undefined` if they describe none. */
export function sampleFrom(options: SampleOptions): EventBody | undefined {
  const all = Object.entries(forms(options));
  const valueFor = (name: string) => options[name as keyof SampleOptions];
  const [chosen, second] = all.filter(([name]) => valueFor(name) !== undefined);
  if (chosen && second)
    throw new CrosshookError(`--${chosen[0]} and --${second[0]} are two events. Fire one at a time.`);
  const stray = all
    .flatMap(([, { also }]) => also)
    .find((name) => valueFor(name) !== undefined && !chosen?.[1].also.includes(name));
  if (stray) {
    const partners = all.flatMap(([name, { also }]) => (also.includes(stray) ? `--${name}` : []));
    throw new CrosshookError(`--${stray} goes with ${partners.join(" or ")}. Add that, or leave it out.`);
  }
  const value = chosen && valueFor(chosen[0]);
  return chosen?.[1].body(typeof value === "string" ? value : "");
}
