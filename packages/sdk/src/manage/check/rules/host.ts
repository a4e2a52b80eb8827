import { type Abilities, type HookEvent, planFor, sampleEvents, type View } from "@crosshook/core";
import { toolOf } from "@crosshook/core/adapter";
import { aboutHook, type Finding, quoted, type Remark, warning } from "../finding.ts";
import { answerTo, BODIES, type Format } from "../format.ts";
import type { Guest, HostView } from "../hosts.ts";
import { valuesOf } from "../script/refusals.ts";
import type { Subject } from "../subject.ts";
import type { Survey } from "../survey.ts";

/** A view that a format's hooks get under the host, and what the host can do with their answers to it. */
interface Reach {
  view: View;
  abilities: Abilities;
}

/** What becomes of an answer that the host cannot carry out. */
const WITHOUT = {
  refuse: "cannot refuse at this point, so the hook's refusal stops nothing",
  ask: "cannot ask the user at this point, so the hook's ask becomes a refusal",
  rewrite: "cannot rewrite a call at this point, so the hook's rewrite becomes a refusal",
  context: "takes no context at this point, so the model does not get the hook's",
  replace: "cannot replace a result at this point, so the model reads the original",
} as const;

function reachOf({ adapter }: Format, events: readonly HookEvent[], host: HostView, { place }: Survey): Reach[] {
  const lane = { format: adapter.format, dialect: adapter.dialect, hooks: [], settings: {} };
  return events.flatMap((event) => {
    const { context } = planFor(lane, event, { lanes: [], place });
    const views = (toolOf(event)?.actions ?? [undefined]).flatMap((action) =>
      adapter.dialect.present(context, action).flat(),
    );
    return views.map((view) => ({ view, abilities: host.adapter.host.abilities(event) }));
  });
}

/** What a hook's scripts may ask of the host. */
function needsOf({ hook, format, uses }: Subject): (keyof typeof WITHOUT)[] {
  const { checker } = format;
  const answers = (keys: readonly string[] = [], value?: string) =>
    uses.some(({ script }) =>
      keys.some((key) => valuesOf(key, script.code).some((found) => !value || found.value === value)),
    );
  const printsText = uses.some(({ script }) =>
    /^(?!.*(?:>|stderr|\|)).*\b(?:echo|cat|print|console\.log)\b/m.test(script.code),
  );
  const needs = {
    refuse: hook.failClosed || uses.some(({ peer }) => peer.attempts.some(({ heard }) => heard)),
    ask: answers(
      checker.refusals(hook.event).map(({ key }) => key),
      "ask",
    ),
    rewrite: answers(checker.answerKeys?.rewrite),
    context: answers(checker.answerKeys?.context) || (printsText && !!answerTo(format, hook, 0, "text").context),
    replace: answers(checker.answerKeys?.replace),
  };
  return (Object.keys(needs) as (keyof typeof needs)[]).filter((need) => needs[need]);
}

function losses(subject: Subject, reach: readonly Reach[], host: HostView, survey: Survey): string[] {
  const { hook, format, uses } = subject;
  const { title } = host.adapter;
  const ofEvent = reach.filter(({ view }) => view.event === hook.event);
  if (ofEvent.length === 0) return [`${title} raises nothing that stands for ${hook.event}.`];
  const fitting = ofEvent.filter(({ view }) => survey.fits(hook, view.subjects));
  const isAboutTool = format.checker.events[hook.event]?.matches === "tool";
  // A tool that stands for no action keeps its name under any host.
  const hostTools = Object.keys(survey.formatNamed(host.adapter.format)?.checker.tools ?? {});
  const namesBuiltIn = isAboutTool && survey.fits(hook, Object.keys(format.checker.tools));
  const mayBeMcp = hook.matcherText?.split("|").some((part) => /mcp|__/i.test(part));
  if (fitting.length === 0 && namesBuiltIn && !mayBeMcp && !survey.fits(hook, hostTools))
    return [`${title} has no tool under a name that the matcher ${quoted(hook.matcherText ?? "")} selects.`];
  const ways = fitting.length > 0 ? fitting : ofEvent;
  const lacking = needsOf(subject).filter((need) => !ways.some(({ abilities }) => abilities[need]));
  const readsTranscript = uses.some(({ script }) => script.reads.some(({ name }) => /transcript/i.test(name)));
  return [
    ...lacking.map((need) => `${title} ${WITHOUT[need]}.`),
    ...(readsTranscript
      ? [`${title} keeps no transcript in ${format.title}'s form, so the hook gets no path to one.`]
      : []),
  ];
}

function withoutBridge({ subject: { hook }, fate, twin }: Guest, { adapter }: HostView, survey: Survey): Remark[] {
  const install = `Run "crosshook install ${adapter.format}", or "crosshook migrate".`;
  if (fate === "unbridged" && !twin)
    return [warning("needs-bridge", `Without the bridge, ${adapter.title} does not run this hook.`, install)];
  const lost =
    fate === "imported"
      ? (survey.formatNamed(adapter.format)?.checker.importLosses?.(hook) ?? ["it is not translated"])
      : [];
  const cause = `Without the bridge, ${adapter.title} imports this hook, but ${lost.join("; ")}.`;
  return lost.length > 0 ? [warning("imported-untranslated", cause, install)] : [];
}

/** What of each hook will not work under an agent: as things stand, and even with the bridge. */
export function hostFindings(host: HostView, survey: Survey): Finding[] {
  const { adapter } = host;
  const events = BODIES.flatMap((body) => sampleEvents(adapter, body, survey.place));
  const reach = new Map(survey.formats.map((format) => [format, reachOf(format, events, host, survey)]));
  const remedy = `Do not count on that under ${adapter.title}.`;
  const ofGuests = host.guests.flatMap((guest) => {
    const { subject, fate, why = "", twin } = guest;
    if (fate === "off" || fate === "untrusted") return [];
    const lost = fate === "cannot" ? [why] : losses(subject, reach.get(subject.format) ?? [], host, survey);
    const remarks = (twin ? [] : lost).map((cause) =>
      warning("lost-on-host", `Even with the bridge: ${cause}`, remedy),
    );
    return [...withoutBridge(guest, host, survey), ...remarks].map((remark) => aboutHook(subject.hook, remark));
  });
  const checker = survey.formatNamed(adapter.format)?.checker;
  const ofOwn = survey.hooks.flatMap((hook) => {
    const caveat = hook.format === adapter.format && hook.state === "active" && checker?.events[hook.event]?.caveat;
    return caveat
      ? aboutHook(hook, warning("lost-on-host", `${caveat}.`, "Do not count on this hook in that mode."))
      : [];
  });
  return [...ofGuests, ...ofOwn];
}
