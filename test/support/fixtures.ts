import { readFileSync } from "node:fs";

export function fixture(name: string) {
  return JSON.parse(readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url), "utf8"));
}

/** Puts the scratch folders in place of `{{home}}` and `{{project}}`. */
export function filledIn<T>(value: T, folders: { home: string; project: string }): T {
  const inString = (path: string) => JSON.stringify(path).slice(1, -1);
  return JSON.parse(
    JSON.stringify(value).replace(/\{\{(home|project)\}\}/g, (_, name: "home" | "project") => inString(folders[name])),
  );
}

/** Every captured payload of an agent, labelled with its event and tool. */
export function capturedPayloads(format: string): { label: string; payload: Record<string, unknown> }[] {
  const { events, variants = {} } = fixture(`payloads/${format}`);
  return Object.entries<Record<string, unknown>>({ ...events, ...variants }).flatMap(([event, value]) =>
    value.hook_event_name
      ? [{ label: event, payload: value }]
      : Object.entries(value).map(([tool, payload]) => ({
          label: `${event}/${tool}`,
          payload: payload as Record<string, unknown>,
        })),
  );
}
