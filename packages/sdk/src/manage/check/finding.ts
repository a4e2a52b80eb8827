import { type Hook, type JsonPath, lineOf, type Problem } from "@crosshook/core";
import { clip } from "@crosshook/core/adapter";

/** Every kind of finding, with what it means. Users filter by these codes, so none may change. */
export const FINDING_CODES = {
  "unreadable-file": "A file cannot be read or parsed, or the loader refuses it",
  "stray-file": "Hooks stand in a file that no agent reads, such as `.claude/hooks.json`",
  "repeated-key": "A key stands twice in one JSON object, so the first is lost",
  "unknown-event": "An event is misspelt, or is another agent's",
  "invalid-entry": "An entry lacks a key, or has a value of the wrong kind",
  "foreign-shape": "An entry has the shape of another agent's file",
  "dropped-by-agent": "crosshook reads a hook, but its own agent drops it",
  "misspelt-key": "A key is nearly one that the agent knows, such as `timeout_ms`",
  "ignored-key": "A key has no effect in this format, in this place or on this event",
  "never-runs": "The agent never runs such a handler on this event",
  "invalid-matcher": "A matcher is not a regular expression",
  "ignored-matcher": "The event has nothing to match, so the hook always runs",
  "dead-matcher": "A matcher, or a part of it, can select nothing",
  "timeout-unit": "A timeout looks as if it were in the wrong unit",
  "long-timeout": "A hook can hold up each call for over ten minutes",
  "cannot-start": "The agent refuses to start the hook as it is written",
  "missing-script": "The script is not where the hook looks for it",
  "not-executable": "A script that is run directly lacks its executable bit",
  "crlf-script": "A shebang or a shell script has Windows line endings",
  "hidden-shebang": "A byte-order mark hides a script's shebang",
  "shell-syntax": "A quote is not closed, or bash's syntax is given to `sh`",
  "missing-program": "An interpreter, a program or `jq` is not installed",
  "relative-path": "A relative path breaks once the agent works in a subfolder",
  "unquoted-path": "A path variable is split where the path has a space",
  "unset-variable": "A variable is not set for this hook",
  "template-placeholder": "A `{{…}}` placeholder was never filled in",
  "background-child": "A command is left running with the hook's output open",
  "input-in-variable": "Input is expected in a variable that no agent sets",
  "foreign-field": "A script reads a field that its payload lacks",
  "foreign-tool-name": "A script tests for another agent's name of a tool",
  "exit-1": "A script refuses with an exit code that counts as a failure",
  "ignored-refusal": "A script refuses in a way that its agent ignores on this event",
  "ignored-answer": "A script answers with a key that its agent passes over",
  "unescaped-answer": "A script pastes its input into JSON, which breaks on a quote",
  "silent-fail-closed": "A hook that must always answer prints nothing",
  "async-refusal": "A hook in the background tries to refuse",
  "stop-loop": "A stop hook can refuse, and never reads the loop flag",
  "runs-twice": "One program runs twice for one event",
  "switched-off": "A switch keeps hooks from running",
  "missing-plugin": "A plugin is enabled but not installed",
  "untrusted-project": "The project's hooks wait for `crosshook trust`",
  "not-checked": "An adapter has no `manage.check`, so its hooks' commands and matchers were not looked at",
  "awaiting-approval": "The agent runs a hook only once the user has approved it",
  "stale-bridge": "An entry of crosshook's no longer finds it, lacks an event, or silences a hook that nothing runs",
  "stale-copy": "A hook has changed since it was migrated",
  "bridge-off": "The agent does not run the bridge entries",
  "needs-bridge": "With `--host`: that agent does not load the hook, and no bridge is installed",
  "imported-untranslated": "With `--host`: that agent imports the hook without translating it",
  "lost-on-host": "With `--host`: a part of the hook does not work there, even with the bridge",
} as const;

export type FindingCode = keyof typeof FINDING_CODES;

/** An error is certain to break a hook, and a warning is likely to. `message` is the cause and then the remedy. */
export interface Finding extends Problem {
  code: FindingCode;
  cause: string;
  remedy: string;
  /** Where in a script the cause is. `file` and `line` are those of the hook's entry. */
  script?: { file: string; line: number };
}

/** What a rule has to say. It stands at a `key` of the hook's entry, at a `path` in its file, or else at the entry. */
export interface Remark extends Pick<Finding, "severity" | "code" | "cause" | "remedy" | "script"> {
  key?: string;
  path?: JsonPath;
}

type Place = Pick<Remark, "key" | "path" | "script">;

export const AT_COMMAND: Place = { key: "command" };

export function error(code: FindingCode, cause: string, remedy: string, place?: Place): Remark {
  return { severity: "error", code, cause, remedy, ...place };
}

export function warning(code: FindingCode, cause: string, remedy: string, place?: Place): Remark {
  return { severity: "warning", code, cause, remedy, ...place };
}

export function errorIf(certain: unknown): typeof error {
  return certain ? error : warning;
}

/** A problem's first sentence is its cause, and the rest its remedy. */
export function asRemark({ severity, message }: Problem, code: FindingCode): Remark {
  const cause = /^(?:"(?:\\.|[^"\\])*"|[^"])*?\.(?= [A-Z])/.exec(message)?.[0] ?? message;
  return { severity, code, cause, remedy: message.slice(cause.length + 1) || "Correct it." };
}

export function inFile(remark: Remark, file: string | undefined, line: number | undefined, hook?: string): Finding {
  const { severity, code, cause, remedy, script } = remark;
  return { code, severity, file, line: line ?? 1, hook, cause, remedy, script, message: `${cause} ${remedy}` };
}

export function aboutHook(hook: Hook, remark: Remark): Finding {
  // All of a migrated hook stands in the command of its entry.
  const path = !hook.wrappedIn && (remark.path ?? (remark.key && hook.path && [...hook.path, remark.key]));
  return inFile(remark, hook.source.file, path ? hook.document?.line(path) : lineOf(hook), hook.id);
}

/** A user's text inside a sentence. */
export function quoted(text: string): string {
  return JSON.stringify(clip(text, 120));
}

export function capitalised(text: string): string {
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}`;
}
