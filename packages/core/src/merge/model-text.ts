import type { Outcome, Run } from "../contract/answer.ts";
import type { Dialect } from "../contract/dialect.ts";
import { clip } from "../toolkit/text.ts";

type Kind = keyof NonNullable<Dialect["limits"]>;

const DEFAULT_LIMITS: Readonly<Record<Kind, number>> = {
  denial: 65_536,
  feedback: 65_536,
  context: 10_000,
  replacement: Number.POSITIVE_INFINITY,
};

/** Keeps text from closing the tag that agents wrap it in, and so from posing as the agent or the user. */
export function escapeForModel(text: string): string {
  return text.replace(/<(\s{0,20})\/(?=\s{0,20}system-reminder)/gi, "<$1\\/");
}

export function clipFor(kind: Kind, text: string, dialect: Dialect): string {
  return clip(text, dialect.limits?.[kind] ?? DEFAULT_LIMITS[kind]);
}

/** A hook's text as the model gets it: clipped, labelled with the hook's name, and escaped. */
export function forModel(kind: Exclude<Kind, "replacement">, text: string, run: Run, dialect: Dialect): string {
  const hook = `${run.event} hook '${run.hook.name}'`;
  const raised = kind === "context" && text.length <= (run.hook.contextLimit ?? 0);
  const body = raised ? text : clipFor(kind, text, dialect);
  // A denial's label comes last, since some agents keep only the start of a reason.
  if (kind === "denial") return escapeForModel(`${body}\n(refused by ${hook})`);
  return escapeForModel(`${kind === "context" ? "Context" : "Feedback"} from ${hook}:\n${body}`);
}

/** All of an outcome's text that is bound for the model. */
export function toModel({ replacement, feedback, context }: Outcome): string[] {
  return [...(replacement ? [replacement.text] : []), ...feedback, ...context];
}
