import { type Hook, type Outcome, type Problem, problemWith, shortHash } from "@crosshook/core";
import { clip, count, withoutControls } from "@crosshook/core/adapter";
import { type Call, hooksOf } from "./call.ts";

/** A fault that lasts is shown again after this long, not on every call. */
const REMIND_MS = 3_600_000;

const NOTICE_LIMIT = 1000;

export const RELAY = "Pass this notice on to the user, who cannot see it, and do not act on it yourself.";

/** Events on which someone is likely to be looking. */
const ATTENDED = new Set(["SessionStart", "UserPromptSubmit", "PreToolUse"]);

function untrustedProjects(hooks: readonly Hook[]): Problem[] {
  const untrusted = hooks.filter(({ state }) => state === "untrusted");
  return [...new Set(untrusted.map(({ source }) => source.project))].map((project) => {
    const held = untrusted.filter(({ source }) => source.project === project);
    const [first] = held as [Hook];
    return problemWith(first, `${count(held.length, "hook")} will not run: ${first.why}.`);
  });
}

/** The problems of an event, with those that hold for the whole session. */
export function problemsToShow(call: Call, { problems, runs }: Outcome): Problem[] {
  const untrusted = new Set(runs.flatMap(({ hook }) => (hook.state === "untrusted" ? hook.id : [])));
  const standing =
    untrusted.size > 0 || ATTENDED.has(call.event.name)
      ? [...untrustedProjects(hooksOf(call, call.host)), ...(call.problems ?? [])]
      : [];
  return [...standing, ...problems.filter(({ hook }) => !hook || !untrusted.has(hook))];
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
