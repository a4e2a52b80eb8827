import { basename } from "node:path";
import { decodeEvent, EVENTS, parsePayload, type Reply } from "@crosshook/core";
import { attempt, lookUp, messageOf } from "@crosshook/core/adapter";
import { failsClosed, failureReply, isGate, overUnreadable, shutsOut } from "../bridge/failure.ts";
import type { On } from "../callbacks/on.ts";
import { Registry } from "../callbacks/registry.ts";
import { exitWith } from "../engine/output.ts";
import { readStdin } from "../engine/stdin.ts";
import { reserveStdout } from "../engine/stdout.ts";
import { answerEvent, type Script } from "./answer.ts";
import { callerOf } from "./caller.ts";

/** Where a script registers its callbacks. */
export interface ServedHooks {
  on: On;
}

type SetUp = (hooks: ServedHooks) => unknown;

/** Resolves to why the set-up failed, if it did. One that never settles would let the process end with no reply. */
function faultOf(setUp: SetUp, { on }: Registry): Promise<string | undefined> {
  return new Promise<undefined>((resolve, reject) => {
    process.once("beforeExit", () => reject(new Error("its promise never settled")));
    Promise.resolve(setUp({ on })).then(() => resolve(undefined), reject);
  }).catch(messageOf);
}

async function answer(setUp: SetUp, script: Script): Promise<Reply> {
  const { name, registry } = script;
  const input = readStdin();
  const setUpFault = await faultOf(setUp, registry);
  // The agent may have deleted the folder that it stands in.
  const context = { env: process.env, cwd: attempt(process.cwd) ?? "/" };
  const parsed = input.value === undefined ? input : parsePayload(input.value);
  const host = parsed.value && callerOf(parsed.value, context);
  const { value: event, fault = "" } = host ? decodeEvent(host, parsed.value, context) : { fault: parsed.fault };

  if (setUpFault !== undefined) {
    const refuses = !!event && isGate(event) && registry.list().some(failsClosed);
    const effect = refuses ? "this was refused" : "no callback ran";
    return failureReply(`${name} could not register its callbacks, so ${effect}: ${setUpFault}`, refuses);
  }
  if (host && event) return answerEvent(host, event, script);
  const guards = registry.list().filter((hook) => shutsOut(lookUp(EVENTS, hook.event) ?? {}));
  const remedy = `${name} is a hook: an agent must send it an event as JSON on stdin. If one did, upgrade @crosshook/sdk.`;
  const { message, refuses } = overUnreadable("the agent", fault, guards, remedy);
  return failureReply(message, refuses);
}

let serving = false;

/**
 * Makes this script a command hook of Grok, Claude Code, Cursor, Codex or Gemini CLI, whichever calls it. It reads the
 * event from stdin, runs the callbacks that `setUp` registers, prints the reply and ends the process. Call it once.
 */
export function serveHooks(setUp: SetUp): void {
  // A second call would find stdin empty, and its guards would not be heard.
  if (serving) exitWith(failureReply("serveHooks was called twice. Register all callbacks in one call."));
  serving = true;
  const name = basename(process.argv[1] ?? "script");
  const script: Script = { name, registry: new Registry(name), strays: [], isClean: reserveStdout() };
  // Left alone, a stray error would end the process before a refusal is printed.
  process.on("uncaughtException", (error) =>
    script.strays.push({ severity: "error", message: `${name} had an uncaught error: ${messageOf(error)}` }),
  );
  answer(setUp, script)
    .catch((error) => failureReply(`${name} failed (${messageOf(error)}). Please report this fault.`))
    .then(exitWith);
}
