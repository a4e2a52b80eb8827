import { basename, dirname, join, resolve } from "node:path";
import {
  type Adapter,
  adapterFailure,
  type Declaration,
  type HookSet,
  isAlwaysTrusted,
  type Problem,
  realFolder,
} from "@crosshook/core";
import { copyJson, isInside, type Source } from "@crosshook/core/adapter";
import { adapterNamed } from "../engine/adapters.ts";

/** The hooks of a skill or a subagent. */
export interface FrontMatter {
  format: string;
  /** The skill's or subagent's file. If it is in the project, its hooks need that folder's trust. */
  file: string;
  /** The `hooks` value of its front matter, parsed. */
  hooks: unknown;
}

export function parseFrontMatter(
  { format, file: given, hooks }: FrontMatter,
  of: "skill" | "subagent",
  { place, context: loading }: HookSet,
  adapters: readonly Adapter[],
  report: (problem: Problem) => void,
): Declaration[] {
  const adapter = adapterNamed(format, adapters);
  const file = resolve(place.start, given);
  // A project may hold the file through a link, or be reached through one.
  const paths = [file, realFolder(file), join(realFolder(dirname(file)), basename(file))];
  const project = place.folders.findLast(
    ({ path }) => !isAlwaysTrusted(path, place) && paths.some((each) => isInside(path, each)),
  );
  const label = of === "skill" ? `skill:${basename(dirname(file))}` : `agent:${basename(file, ".md")}`;
  const source: Source = { file, scope: "session", label, project: project?.path };
  const document = { file, text: "", value: { hooks: copyJson(hooks) }, strict: true, line: () => undefined };
  const context = { ...loading, report };
  try {
    const declared = adapter.parse(document, source, context);
    return adapter.embedding?.frontMatter?.(declared, of, context) ?? declared;
  } catch (error) {
    report({ ...adapterFailure(format, error, `the hooks of this ${of} do not run`), file });
    return [];
  }
}
