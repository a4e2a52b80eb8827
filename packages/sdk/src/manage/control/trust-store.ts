import {
  CrosshookError,
  type Document,
  hookFiles,
  isAlwaysTrusted,
  legacyTrustedFolders,
  parseDocument,
  realFolder,
  trustKey,
  trustReader,
  trustStorePath,
  type User,
} from "@crosshook/core";
import { asObject, isInside } from "@crosshook/core/adapter";
import { documentOf } from "../edits/changes.ts";
import { updateFile } from "../files/update.ts";

export interface TrustChange {
  /** The folder under which the decision stands: the git root, if there is one. */
  folder: string;
  store: string;
  changed: boolean;
  /** Whether the folder is trusted now. A switch such as `GROK_FOLDER_TRUST=0` outranks the store. */
  trusted: boolean;
}

/** Records a decision as an edit of the text, which keeps comments and the other entries as they are. */
function withDecision(file: string, text: string, folder: string, trusted: boolean): string {
  const store = documentOf(file, text);
  const decisionIn = ({ value }: Document) => asObject(asObject(value.folders)[folder]).trusted;
  if (decisionIn(store) === trusted) return text;
  const newline = text.includes("\r\n") ? "\r\n" : "\n";
  let edited: string;
  if (Object.hasOwn(asObject(store.value.folders), folder)) {
    const at = (store.line(["folders", folder, "trusted"]) ?? 1) - 1;
    const set = (line: string) =>
      decisionIn(store) === undefined
        ? `${line}\ntrusted = ${trusted}`
        : line.replace(/(trusted\s*=\s*)[^\s,}#]+/, `$1${trusted}`);
    edited = text
      .split("\n")
      .map((line, index) => (index === at ? set(line) : line))
      .join("\n");
  } else {
    const entry = [
      `[folders.${JSON.stringify(folder)}]`,
      `trusted = ${trusted}`,
      `decided_at = ${Math.floor(Date.now() / 1000)}`,
      "",
    ];
    edited = text + (text === "" ? "" : text.endsWith("\n") ? newline : newline + newline) + entry.join(newline);
  }
  const { document } = parseDocument(file, edited);
  if (document && decisionIn(document) === trusted) return edited;
  throw new CrosshookError(
    `${file} is laid out in a way that crosshook cannot edit. Set trusted = ${trusted} for ${folder} by hand.`,
  );
}

/** Trusts a project, or takes that back, in Grok's store. */
export function setTrust(path: string, trusted: boolean, user: User): TrustChange {
  const files = hookFiles(() => {});
  const start = realFolder(path);
  const folder = trustKey(start, user);
  const store = trustStorePath(user);
  const change = (before: string | undefined) => {
    // Grok stops reading its older list once there is a store, so that list moves in first.
    let text =
      before ?? legacyTrustedFolders(user, files).reduce((all, old) => withDecision(store, all, old, true), "");
    // The nearest entry wins, so those between the project's root and this folder must agree.
    const nearer = Object.keys(asObject(documentOf(store, text).value.folders)).filter(
      (key) => isInside(folder, key) && isInside(key, start),
    );
    for (const key of new Set([folder, ...nearer])) text = withDecision(store, text, key, trusted);
    return text;
  };
  const changed = !isAlwaysTrusted(folder, user) && updateFile(store, change, 0o600);
  return {
    folder,
    store,
    changed,
    trusted: trustReader(
      user,
      hookFiles(() => {}),
    )(start),
  };
}
