// Writes docs/translation.md from what the adapters do with sample events. Run it with `pnpm docs:translation`.
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import {
  type Abilities,
  type Action,
  type Adapter,
  type EventBody,
  type Place,
  planFor,
  type Step,
} from "@crosshook/core";
import { toolOf } from "@crosshook/core/adapter";
import { builtInAdapters } from "@crosshook/sdk/engine";
import { sampleActions, sampleCall, sampleEvents, sampleMoments } from "@crosshook/sdk/manage";

export const PAGE: string = fileURLToPath(new URL("../docs/translation.md", import.meta.url));

const place: Place = { home: "/home", env: {}, folders: [], start: "/project" };
const ACTIONS: Record<string, Action> = {
  ...sampleActions(place.start),
  "write over a file": { kind: "write", path: PAGE, content: "" },
};
const EVENTS = sampleMoments();

const ABILITIES: Record<keyof Abilities, string> = {
  refuse: "refuse",
  ask: "ask",
  defer: "defer",
  allow: "approve",
  rewrite: "rewrite",
  context: "context",
  replace: "replace",
  stop: "end the turn",
  userMessage: "tell the user",
};

function stepsOf({ format, dialect }: Adapter, body: EventBody): readonly Step[] {
  const event = { ...body, session: { id: "a", cwd: place.start, roots: [place.start] } };
  const { context } = planFor({ format, dialect, hooks: [], settings: {} }, event, { lanes: [], place });
  return dialect.present(context, toolOf(event)?.actions[0]);
}

const code = (names: readonly (string | undefined)[], separator: string) =>
  [...new Set(names)].flatMap((name) => (name ? `\`${name}\`` : [])).join(separator);

function toolsOf(adapter: Adapter, action: Action): string {
  const names = stepsOf(adapter, sampleCall(action))[0]?.map(({ tool }) => tool?.name) ?? [];
  const lacksTool = names.length > 0 && sampleEvents(adapter, sampleCall(action), place).length === 0;
  return lacksTool ? "the host's own" : code(names, " or ");
}

function abilitiesOf(adapter: Adapter, body: EventBody): string {
  const all = sampleEvents(adapter, body, place).map((event) => adapter.host.abilities(event));
  const words = Object.entries(ABILITIES).filter(([key]) => all.some((can) => can[key as keyof Abilities]));
  return words.map(([, word]) => word).join(", ");
}

function table<T>(corner: string, rows: Record<string, T>, cell: (adapter: Adapter, row: T) => string): string {
  const body = Object.entries(rows).map(([label, row]) => [
    label,
    ...builtInAdapters.map((adapter) => cell(adapter, row) || "–"),
  ]);
  const head = [corner, ...builtInAdapters.map(({ title }) => title)];
  const kept = body.filter((cells) => cells.slice(1).some((text) => text !== "–"));
  // Padded as the formatter would, so that it leaves the page alone.
  const rule = head.map((_, column) => "-".repeat(Math.max(...[head, ...kept].map((row) => row[column]?.length ?? 0))));
  const line = (cells: string[]) =>
    `| ${rule.map(({ length }, column) => cells[column]?.padEnd(length)).join(" | ")} |`;
  return [head, rule, ...kept].map(line).join("\n");
}

export function translationPage(): string {
  return `# What translates

Generated from the adapters by \`pnpm docs:translation\`. A hook runs under a host when both have an entry in the same row.

## Events

The events that a hook in each format gets, in order. An event that is not here reaches only its own format's hooks.

${table("when", EVENTS, (adapter, body) =>
  code(
    stepsOf(adapter, body).map(([view]) => view?.event),
    ", ",
  ),
)}

## Tools

The tool that a hook sees. Of several, it sees the first that its matcher selects. Any other tool keeps its name and input.

${table("action", ACTIONS, (adapter, action) => toolsOf(adapter, action))}

## Answers

What each agent, as a host, can do with an outcome. An ask, a deferral or a rewrite that it cannot carry out refuses the
call; anything else that it cannot deliver is reported.

${table("when", EVENTS, abilitiesOf)}
`;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) writeFileSync(PAGE, translationPage());
