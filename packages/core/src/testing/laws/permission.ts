import { rmSync } from "node:fs";
import fc from "fast-check";
import { expect } from "vitest";
import { discover } from "../../discover/discover.ts";
import { isInside } from "../../toolkit/paths.ts";
import { toolOf } from "../../toolkit/views.ts";
import { inScratch } from "../case.ts";
import { answeredEvents } from "./answers.ts";
import { exchange, exitOf, readAs, viewsOf } from "./exchange.ts";
import { actions, gateFor } from "./inputs.ts";
import { decodedAgain } from "./round-trips.ts";
import type { Subject } from "./subject.ts";

export async function approvesNothingUnasked(subject: Subject): Promise<void> {
  await subject.forAll(answeredEvents(subject), async ([event, answers]) => {
    const { merged, heard, reply } = await exchange(subject, event, answers);
    if (merged.decision !== "allow") expect(heard.decision, `the reply ${reply.stdout}`).not.toBe("allow");
  });
  const saysNothing = fc.record({ stdout: fc.constantFrom("", "{}", "ok\n"), exitCode: fc.constantFrom(0, 1, 2, 127) });
  await subject.forAll(fc.tuple(actions(subject.place.start), saysNothing), ([action, output]) => {
    const event = subject.foreign(gateFor(action));
    for (const view of viewsOf(subject, event)) {
      expect(readAs(subject, event, view, exitOf(output)).decision, "a hook that says nothing").not.toBe("allow");
    }
  });
}

/** To approve the writing of a file is to approve an edit of it. An unknown tool is shown as itself. */
const sameRisk = (kind: string) => (kind === "edit" ? "write" : kind);

export function marksDisguises(subject: Subject): Promise<void> {
  return subject.forAll(actions(subject.place.start), (action) => {
    for (const view of viewsOf(subject, subject.foreign(gateFor(action)))) {
      if (!view.tool || view.tool.disguised) continue;
      const kinds = toolOf(decodedAgain(subject, view))?.actions.map(({ kind }) => sameRisk(kind)) ?? [];
      const posing = kinds.filter((kind) => kind !== sameRisk(action.kind) && kind !== "other");
      expect(posing, `a ${action.kind} shown as ${view.tool.name}, without "disguised"`).toEqual([]);
    }
  });
}

/** The values that are set, each with its path. An empty table says no more than a missing one. */
function valuesIn(value: unknown, path = ""): string[] {
  if (typeof value !== "object" || value === null) return value === undefined ? [] : [`${path}=${value}`];
  return Object.entries(value).flatMap(([key, child]) => valuesIn(child, `${path}/${key}`));
}

export async function keepsUntrustedProjectsOut({ adapter, cases, scratch, place }: Subject): Promise<void> {
  const load = () => {
    const options = { adapters: [adapter], roots: [scratch.project], env: place.env, systemRoot: scratch.root };
    const { hooks, lanes, switches } = discover({ ...options, importsOf: adapter.format, trust: () => false });
    const active = hooks.filter(({ state }) => state === "active").map(({ source, name }) => [source.file, name]);
    return { active, settings: valuesIn(lanes[0]?.settings), switches };
  };
  for (const { id, files = {} } of cases) {
    const written = Object.entries(files).map(([path, content]) => scratch.write(inScratch(path), content));
    const withProject = load();
    for (const file of written) if (isInside(scratch.project, file)) rmSync(file);
    // The user's own files may name a hook file inside the project, which is then the user's choice.
    const namesProject = Object.entries(files).some(
      ([path, content]) => path.startsWith("home/") && JSON.stringify(content).includes(scratch.project),
    );
    if (!namesProject) expect(withProject, `with the project files of ${id}, and without`).toEqual(load());
    for (const file of written) rmSync(file, { force: true });
  }
}
