import { readdirSync, readFileSync } from "node:fs";

export { filledIn } from "../../packages/core/src/testing/scratch.ts";

export function fixture(name: string) {
  return JSON.parse(readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url), "utf8"));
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

/** The names by which `fixture` reads the files of conformance cases. */
export function caseFiles(): string[] {
  return readdirSync(new URL("../fixtures/cases", import.meta.url)).map((name) => `cases/${name.replace(".json", "")}`);
}
