import { basename, isAbsolute, join, resolve } from "node:path";
import { type Action, asString, type HostContext, type JsonObject } from "@crosshook/core/adapter";

type Files = NonNullable<HostContext["files"]>;

/** Gemini looks through 50 folders that git does not ignore. Ignored ones count here, so this is well above that. */
const MOST_FOLDERS = 1000;
const UNSEARCHED = [".git", "node_modules"];

/** Models copy the `@` of a prompt's file mention, so Gemini drops it unless a file or folder really has that name. */
function withoutMention(path: string, cwd: string, files: Files): string {
  const [, slashes, rest] = /^@([\\/]*)([^\\/].*)$/s.exec(path) ?? [];
  if (!rest) return path;
  const literal = slashes ? path : `@${rest.split(/[\\/]/, 1)[0]}`;
  return files.kind(resolve(cwd, literal)) ? path : rest;
}

function unescaped(path: string): string {
  try {
    return resolve(decodeURIComponent(path));
  } catch {
    return path;
  }
}

/** The files below `cwd` whose path ends this way. */
function filesEndingIn(path: string, cwd: string, files: Files): string[] {
  const ending = path.replaceAll("\\", "/");
  const folders = [cwd];
  for (const folder of folders) {
    if (folders.length >= MOST_FOLDERS) break;
    for (const name of files.names(folder)) {
      const child = join(folder, name);
      if (!UNSEARCHED.includes(name) && files.kind(child) === "folder" && !files.isLink(child)) folders.push(child);
    }
  }
  return folders
    .map((folder) => join(folder, basename(ending)))
    .filter((file) => file.endsWith(ending) && files.kind(file) === "file");
}

/** An action on the file that Gemini will really touch, which is not always the one that the model spelled. */
export function onRealFiles(action: Action, input: JsonObject, cwd: string, files: Files): Action[] {
  if (action.kind === "search" || action.kind === "list")
    return [action.path ? { ...action, path: unescaped(action.path) } : action];
  const written = asString(input.file_path)?.replaceAll("\0", "");
  if (!written || !("path" in action)) return [action];
  const meant = withoutMention(written, cwd, files);
  const path = unescaped(resolve(cwd, meant));
  // An edit of a relative path that does not exist goes to a file of that name further down.
  const searches = action.kind === "edit" && action.oldText !== "" && !isAbsolute(meant) && !files.kind(path);
  const found = searches ? filesEndingIn(meant, cwd, files) : [];
  return (found.length > 0 ? found : [path]).map((each) => ({ ...action, path: each }));
}
