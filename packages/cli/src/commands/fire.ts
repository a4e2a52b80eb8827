import { isatty } from "node:tty";
import {
  type Adapter,
  CrosshookError,
  decodeEvent,
  discover,
  type HookEvent,
  parsePayload,
  senderOf,
} from "@crosshook/core";
import { adapterNamed, readStdin, untilSignalled } from "@crosshook/sdk/engine";
import { fire, fireSample, readLog } from "@crosshook/sdk/manage";
import type { Command } from "commander";
import { loadAdapters } from "../adapters.ts";
import { fireJson, fireParagraphs } from "../print/fire-report.ts";
import { print, printJson } from "../print/terminal.ts";
import { addSampleOptions, type SampleOptions, sampleFrom } from "./sample-options.ts";

interface Options extends SampleOptions {
  host?: string;
  event?: string;
  replay?: string;
  json?: boolean;
  verbose?: boolean;
}

const REMEDY = 'Pipe in one event as the agent sends it to a hook, or describe one, as in --shell "git push".';

function eventFromStdin(
  named: Adapter | undefined,
  adapters: readonly Adapter[],
  name?: string,
): { host: Adapter; event: HookEvent } {
  if (isatty(0)) throw new CrosshookError(`There is no event to fire. ${REMEDY}`);
  const text = readStdin();
  const { value: payload, fault } = text.value === undefined ? text : parsePayload(text.value);
  if (!payload) throw new CrosshookError(`The payload on stdin ${fault}. ${REMEDY}`);
  const context = { env: process.env, cwd: process.cwd(), event: name };
  const sender = senderOf(named ? [named, ...adapters] : adapters, payload, context);
  const host = named ?? sender;
  if (!host)
    throw new CrosshookError("The payload on stdin does not show which agent sent it. Name the agent with --host.");
  const decoded = decodeEvent(host, payload, context, text.value);
  if (decoded.value) return { host, event: decoded.value };
  const remedy = sender && sender !== host ? `It looks like ${sender.title}'s: use --host ${sender.format}.` : REMEDY;
  throw new CrosshookError(`The payload on stdin ${decoded.fault}. ${remedy}`);
}

function eventFromLog(id: string, adapters: readonly Adapter[]): { host: Adapter; event: HookEvent } {
  const record = readLog().findLast((each) => (id === "last" ? each.payload : each.id === id));
  if (!record && id !== "last")
    throw new CrosshookError(`The log has no event ${JSON.stringify(id)}. "crosshook log" shows the recorded ones.`);
  if (!record?.payload) {
    throw new CrosshookError(
      'The log has no payload to replay. Run "crosshook log --record on" and let the agent raise the event again. Payloads over 1 MiB are not kept.',
    );
  }
  const host = adapterNamed(record.host, adapters);
  const { value: event, fault } = decodeEvent(host, record.payload, {
    env: {},
    cwd: process.cwd(),
    event: record.event,
  });
  if (!event) throw new CrosshookError(`The recorded payload ${fault}. Record the event again.`);
  // An agent may name the project only in its environment.
  return { host, event: { ...event, session: { ...event.session, roots: record.roots ?? event.session.roots } } };
}

/** With no host named, a sample goes to the agent whose hooks are here. */
function likelyHost(adapters: readonly Adapter[]): Adapter {
  const [first] = discover({ adapters, roots: [process.cwd()] }).hooks;
  return adapterNamed((first ?? adapters[0])?.format ?? "", adapters);
}

async function run(options: Options): Promise<void> {
  const adapters = await loadAdapters();
  const named = options.host === undefined ? undefined : adapterNamed(options.host, adapters);
  const sample = sampleFrom(options);
  if (options.replay !== undefined && (sample || named || options.event))
    throw new CrosshookError(
      "--replay takes the agent and the event from the log. Leave out the options that name them.",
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
  if (options.json) printJson(fireJson(report, !!options.verbose));
  else print(...fireParagraphs(report, host.title, !!options.verbose));
}

export function addFire(program: Command): void {
  const command = program
    .command("fire")
    .description("send one event through the hooks and explain what happened; no tool is run")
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
