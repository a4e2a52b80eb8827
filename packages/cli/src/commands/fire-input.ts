import { existsSync } from "node:fs";
import { isatty } from "node:tty";
import {
  type Adapter,
  CrosshookError,
  decodeEvent,
  type HookEvent,
  type Problem,
  parsePayload,
  placeOf,
  senderOf,
  userOf,
} from "@crosshook/core";
import { startOf } from "@crosshook/core/adapter";
import { adapterNamed, readStdin } from "@crosshook/sdk/engine";
import { readLog } from "@crosshook/sdk/manage";

export interface GivenEvent {
  host: Adapter;
  event: HookEvent;
  /** Says whose hooks the event goes to, where the user may expect others. */
  notice?: Problem;
}

const REMEDY = 'Pipe in one event as the agent sends it to a hook, or describe one, as in --shell "git push".';

function projectAt(folder: string): string {
  const { gitRoot, start } = placeOf([folder], userOf({}), () => false);
  return gitRoot ?? start;
}

/** A payload from a manual or from another machine names a folder that is not here, and is meant for this project. */
function located(host: Adapter, event: HookEvent): GivenEvent {
  const { session } = event;
  const [named, here] = [startOf(session), process.cwd()];
  const notice = (message: string): Problem => ({ severity: "warning", message });
  if (!existsSync(named)) {
    return {
      host,
      event: { ...event, session: { ...session, cwd: here, roots: [here] } },
      notice: notice(`The payload names ${named}, which does not exist, so it went to the hooks of this folder.`),
    };
  }
  if ([named, ...session.roots].some((root) => projectAt(root) === projectAt(here))) return { host, event };
  return {
    host,
    event,
    notice: notice(`The payload names ${named}, so it went to the hooks of that folder, not this one.`),
  };
}

export function eventFromStdin(named: Adapter | undefined, adapters: readonly Adapter[], name?: string): GivenEvent {
  if (isatty(0)) throw new CrosshookError(`There is no event to fire. ${REMEDY}`);
  const text = readStdin();
  const { value: payload, fault } = text.value === undefined ? text : parsePayload(text.value);
  if (!payload) throw new CrosshookError(`The payload on stdin ${fault}. ${REMEDY}`);
  const context = { env: process.env, cwd: process.cwd(), event: name };
  const sender = senderOf(named ? [named, ...adapters] : adapters, payload, context);
  // A payload that a person wrote lacks the marks of its sender, but may fit only one agent.
  const likely = () => (sender ? [sender] : adapters.filter((each) => decodeEvent(each, payload, context).value));
  const choice = (hosts: readonly Adapter[]) => hosts.map(({ format }) => `--host ${format}`).join(" or ");
  const [host, ...more] = named ? [named] : likely();
  if (!host || more.length > 0) {
    const remedy = host ? `Use ${choice([host, ...more])}.` : "Name the agent with --host.";
    throw new CrosshookError(`The payload on stdin does not show which agent sent it. ${remedy}`);
  }
  const decoded = decodeEvent(host, payload, context, text.value);
  if (decoded.value) return located(host, decoded.value);
  const others = likely().filter((each) => each !== host);
  const remedy = others.length > 0 ? `It looks like another agent's: use ${choice(others)}.` : REMEDY;
  throw new CrosshookError(`The payload on stdin ${decoded.fault}. ${remedy}`);
}

export function eventFromLog(id: string, adapters: readonly Adapter[]): GivenEvent {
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
