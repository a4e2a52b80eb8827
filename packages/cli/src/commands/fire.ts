import { type Adapter, CrosshookError, discover } from "@crosshook/core";
import { adapterNamed, untilSignalled } from "@crosshook/sdk/engine";
import { fire, fireSample } from "@crosshook/sdk/manage";
import type { Command } from "commander";
import { loadAdapters } from "../adapters.ts";
import { fireJson, fireParagraphs } from "../print/fire-report.ts";
import { print, printJson } from "../print/terminal.ts";
import { eventFromLog, eventFromStdin } from "./fire-input.ts";
import { addSampleOptions, type SampleOptions, sampleFrom } from "./sample-options.ts";

interface Options extends SampleOptions {
  host?: string;
  event?: string;
  replay?: string;
  json?: boolean;
  verbose?: boolean;
}

/** With no host named, a sample goes to the agent whose hooks are here. */
function likelyHost(adapters: readonly Adapter[]): Adapter {
  const [first] = discover({ adapters, roots: [process.cwd()] }).hooks;
  return adapterNamed((first ?? adapters[0])?.format ?? "", adapters);
}

async function run(options: Options, { args: [extra] }: Command): Promise<void> {
  if (extra !== undefined) {
    throw new CrosshookError(
      `${JSON.stringify(extra)} belongs to no option. Put a value with spaces in quotes, and pass a payload file with <.`,
    );
  }
  const adapters = await loadAdapters();
  const named = options.host === undefined ? undefined : adapterNamed(options.host, adapters);
  const sample = sampleFrom(options);
  if (options.replay !== undefined && (sample || named || options.event))
    throw new CrosshookError(
      "--replay takes the agent and the event from the log. Leave out the options that name them.",
    );
  if (sample && options.event !== undefined)
    throw new CrosshookError(
      "--event names a payload on stdin. Leave it out; for the event after a call, add --output.",
    );
  const given = sample
    ? { host: named ?? likelyHost(adapters), sample }
    : options.replay === undefined
      ? eventFromStdin(named, adapters, options.event)
      : eventFromLog(options.replay, adapters);
  const { host } = given;
  const report = await untilSignalled((signal) =>
    "sample" in given
      ? fireSample(given.sample, process.cwd(), { adapters, host, signal })
      : fire(given.event, { adapters, host, signal }),
  );
  if ("notice" in given && given.notice) report.problems.unshift(given.notice);
  if (options.json) printJson(fireJson(report, !!options.verbose));
  else print(...fireParagraphs(report, host.title, !!options.verbose));
}

export function addFire(program: Command): void {
  const command = program
    .command("fire")
    .description("send one event through the hooks and explain what happened; no tool is run")
    .allowExcessArguments()
    .option("--host <agent>", "the agent that raises the event");
  addSampleOptions(command)
    .option("--event <name>", "the event's name, for a payload on stdin that does not carry it")
    .option("--replay <id>", 'an event that "crosshook log" has recorded, or "last"')
    .option("--verbose", "show each hook's exact input, variables and output")
    .option("--json", "print JSON")
    .addHelpText(
      "after",
      '\nExamples:\n  crosshook fire --host cursor --shell "git push --force"\n  crosshook fire --host claude --json < payload.json',
    )
    .action(run);
}
