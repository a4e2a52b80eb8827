import { type Hook, type Outcome, type Problem, problemWith, type Run, shortHash } from "@crosshook/core";
import { clip, count, withoutControls } from "@crosshook/core/adapter";
import { type Call, hooksOf } from "./call.ts";
import { quoteRemover } from "./quotes.ts";

/** A fault that lasts is shown again after this long, not on every call. */
const REMIND_MS = 3_600_000;

const NOTICE_LIMIT = 1000;

export const RELAY = "Pass this notice on to the user, who cannot see it, and do not act on it yourself.";

/** Events on which someone is likely to be looking. */
const ATTENDED = new Set(["SessionStart", "UserPromptSubmit", "PreToolUse"]);

const untrustedHooks = (call: Call) => hooksOf(call, call.host).filter(({ state }) => state === "untrusted");

function untrustedProjects(call: Call): Problem[] {
  const { host, title } = call.host;
  const untrusted = untrustedHooks(call);
  return [...new Set(untrusted.map(({ source }) => source.project))].map((project) => {
    const held = untrusted.filter(({ source }) => source.project === project);
    const [first] = held as [Hook];
    const imported = held.filter((hook) => host.mayImport?.(hook)).length;
    const hooks = count(held.length, "hook");
    if (imported === 0) return problemWith(first, `${hooks} will not run: ${first.why}.`);
    const which = imported < held.length ? `${imported} of them` : imported === 1 ? "it" : "them";
    const caveat = `If ${title} trusts the folder, it may still run ${which} by its own import, with its own payload.`;
    return problemWith(first, `${hooks} will not run through the bridge: ${first.why}. ${caveat}`);
  });
}

/** The problems of an event, with those that hold for the whole session. */
export function problemsToShow(call: Call, { problems, runs }: Outcome): Problem[] {
  const untrusted = new Set(runs.flatMap(({ hook }) => (hook.state === "untrusted" ? hook.id : [])));
  const standing =
    untrusted.size > 0 || ATTENDED.has(call.event.name) ? [...untrustedProjects(call), ...(call.problems ?? [])] : [];
  return [...standing, ...problems.filter(({ hook }) => !hook || !untrusted.has(hook))];
}

/** Returns a function that takes what hooks printed out of a problem. One that was known before any ran quotes none. */
export function problemUnquoter(call: Call, runs: readonly Run[]): (problem: Problem) => Problem {
  const unquoted = quoteRemover(runs);
  const isStanding = (problem: Problem) =>
    call.problems?.includes(problem) || untrustedHooks(call).some(({ id }) => id === problem.hook);
  return (problem) => (isStanding(problem) ? problem : { ...problem, message: unquoted(problem.message) });
}

/** Whether the user has yet to hear of a problem. What a hook prints as it fails may differ each time, so that is left out. */
export function isNews({ store }: Call, { hook, file, message }: Problem, { runs }: Outcome): boolean {
  const run = runs.find((each) => each.hook.id === hook && each.answer.failure !== undefined);
  return store.claim(`told.${shortHash(run ? `${hook}${run.status}` : `${file}${message}`)}`, REMIND_MS);
}

export function noticeOf({ hook, file, line, message }: Problem): string {
  const place = file && !hook ? `${file}${line ? `:${line}` : ""}: ` : "";
  return withoutControls(`crosshook: ${place}${clip(message, NOTICE_LIMIT)}`);
}
