import { resolve } from "node:path";
import { CrosshookError, customPaths, type HookSet, hookFilesAt, hookPathsFile, realFolder } from "@crosshook/core";
import { count, isInside } from "@crosshook/core/adapter";
import { describeHook } from "../describe.ts";
import { addLine, removeLines } from "../files/list-file.ts";
import type { Change, Workplace } from "./change.ts";

/** A path as a person types it where no shell helps: perhaps in quotes, perhaps from `~`. */
function absolute(typed: string, cwd: string, { place }: HookSet): string {
  const path = typed.trim().replace(/^(["'])(.*)\1$/s, "$2");
  if (!path) throw new CrosshookError("The path is missing. Name a JSON file of Grok hooks, or a folder of them.");
  return resolve(
    cwd,
    path.replace(/^~(?=\/|$)/, () => place.home),
  );
}

/** The added path that brings a file in, if one does. */
export function addedPathOf(file: string, loaded: HookSet): string | undefined {
  return customPaths(loaded.context).find((path) => hookFilesAt(path, loaded.context.files).includes(file));
}

function loadWithPaths({ load, skipsUserFiles }: Workplace): HookSet {
  if (skipsUserFiles) throw new CrosshookError("This program loads no user files, so added paths do not apply in it.");
  return load();
}

/** A folder may get its hooks later, but a file without any is a slip, and would be read in every project. */
function requireHooksIn(file: string, { context, problems }: HookSet): void {
  const document = context.files.document(file);
  if (document && context.parseAs("grok", document, { file, scope: "user", label: "global" }).length > 0) return;
  const fault = problems.find((problem) => problem.file === file);
  const cause = fault
    ? `${fault.line ? `Line ${fault.line}: ` : ""}${fault.message}`
    : 'List them by event under "hooks".';
  throw new CrosshookError(`${file} holds no Grok hook, and was not added. ${cause}`);
}

/** Adds a file or folder of Grok hooks to `hooks-paths`. */
export function addPath(workplace: Workplace, typed: string): Change {
  const { cwd, load } = workplace;
  const before = loadWithPaths(workplace);
  const path = absolute(typed, cwd, before);
  const { files } = before.context;
  if (!files.kind(path))
    throw new CrosshookError(`${path} does not exist. Name a JSON file of Grok hooks, or a folder of them.`);
  if (files.kind(path) === "file" && path.endsWith(".toml")) {
    throw new CrosshookError(
      `${path} is TOML, and Grok reads an added file as JSON. Put those hooks in its config.toml.`,
    );
  }
  const brought = new Set(hookFilesAt(path, files).map(realFolder));
  const isBrought = (file: string | undefined) => file !== undefined && brought.has(realFolder(file));
  const other = before.hooks.find(({ format, source }) => format !== "grok" && isBrought(source.file));
  if (other) {
    throw new CrosshookError(
      `${other.source.file} loads already, in its own format. Added, its hooks would get Grok's payload and stop guarding.`,
    );
  }
  if (files.kind(path) === "file") requireHooksIn(path, before);
  const listed = customPaths(before.context).some((each) => realFolder(each) === realFolder(path));
  const changed = !listed && addLine(hookPathsFile(before.place), path);

  const after = load();
  const hooks = after.hooks.filter(({ source }) => isBrought(source.file));
  const inProject = after.place.folders.some(
    (folder) => folder.path !== after.place.home && isInside(folder.path, realFolder(path)),
  );
  const message = [
    `${path} is ${changed ? "now" : "already"} a source of Grok hooks in every project. It holds ${count(hooks.length, "hook")}.`,
    ...(inProject ? ["It lies in this project, and its hooks run whether or not the project is trusted."] : []),
    ...after.problems.flatMap(({ file, line, message: text }) =>
      isBrought(file) ? `${file}${line ? `:${line}` : ""}: ${text}` : [],
    ),
  ];
  return { changed, message, hooks: hooks.map(describeHook) };
}

/** Takes a path out of `hooks-paths`. The files stay where they are. */
export function removePath(workplace: Workplace, typed: string): Change {
  const { cwd, load } = workplace;
  const before = loadWithPaths(workplace);
  const path = absolute(typed, cwd, before);
  const isIt = (line: string) => line.startsWith("/") && realFolder(line) === realFolder(path);
  if (!removeLines(hookPathsFile(before.place), isIt)) {
    const added = customPaths(before.context);
    const remedy = added.length > 0 ? `The added paths are: ${added.join(", ")}.` : "No path has been added.";
    throw new CrosshookError(`${path} is not an added path. ${remedy} To turn off a hook from elsewhere, disable it.`);
  }
  const left = new Set(load().hooks.map(({ id }) => id));
  const gone = before.hooks.filter(({ id }) => !left.has(id));
  return {
    changed: true,
    message: [`${path} is no longer a source: ${count(gone.length, "hook")} fewer. Its files are untouched.`],
    hooks: [],
  };
}
