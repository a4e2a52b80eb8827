import { asObject, asStrings, type Env, type Json, lookUp, quoteShell } from "@crosshook/core/adapter";

/** What Gemini sets for a hook. While it loads its settings, none of them is set yet. */
export const HOOK_VARIABLES: readonly string[] = [
  "GEMINI_PROJECT_DIR",
  "GEMINI_CWD",
  "GEMINI_PLANS_DIR",
  "GEMINI_SESSION_ID",
  "CLAUDE_PROJECT_DIR",
];

/** Gemini's first pass over any string of its settings. It heeds no quotes and adds none. */
export function fillOnLoad(text: string, env: Env): string {
  return text.replace(
    /\$(?:(\w+)|\{(\w+)(?::-([^}]{0,4096}))?\})/g,
    (written, bare: string | undefined, braced: string, fallback: string | undefined) => {
      const name = bare ?? braced;
      const value = HOOK_VARIABLES.includes(name) ? undefined : lookUp(env, name);
      return value || (fallback ?? value ?? written);
    },
  );
}

/** Its second pass, over a command: its own variables, where they are written without braces. */
export function fillOnRun(command: string, variables: Env): string {
  const names = new RegExp(`\\$(${HOOK_VARIABLES.join("|")})`, "g");
  return command.replace(names, (_written, name: string) => quoteShell(variables[name] ?? ""));
}

const HARMLESS =
  /^(?:PATH|HOME|LANG|SHELL|TE?MP|TMPDIR|USER|LOGNAME|(?:COLOR)?TERM|GITHUB_ENV|ADDITIONAL_CONTEXT|AVAILABLE_LABELS|(?:BRANCH|EVENT)_NAME|DESCRIPTION|IS_PULL_REQUEST|ISSUES_TO_TRIAGE|ISSUE_(?:BODY|NUMBER|TITLE)|PULL_REQUEST_NUMBER|REPOSITORY|TITLE|TRIGGERING_ACTOR)$/;
const SECRET_NAME =
  /TOKEN|SECRET|PASSW(?:OR)?D|KEY|AUTH|CRED(?:ENTIAL|S)|PRIVATE|CERT|^(?:(?:AZURE_)?CLIENT_ID|AZURE_TENANT_ID|DB_URI|DATABASE_URL|CONNECTION_STRING|AWS_DEFAULT_REGION|SLACK_WEBHOOK_URL|TWILIO_ACCOUNT_SID|GOOGLE_CLOUD_(?:PROJECT|ACCOUNT)|FIREBASE_PROJECT_ID)$/;
const SECRET_VALUE =
  /-----BEGIN (?:\w+ PRIVATE KEY|CERTIFICATE)|:\/\/[^\s:]{1,200}:[^\s@]{1,200}@|(?:gh[opusr]|github_pat)_\w{36}|AIzaSy[\w-]{33}|AKIA[A-Z\d]{16}|\beyJ[\w-]*\.[\w-]*\.|[sr]k_(?:live|test)_\w{24}|xox[abpr]-\w/i;

/** The inherited variables that Gemini keeps from hooks, given its `environmentVariableRedaction` setting. */
export function redactions(env: Env, setting: Json | undefined): Env {
  const { enabled, allowed, blocked } = asObject(setting);
  const onGitHub = !!env.GITHUB_SHA || env.SURFACE === "Github";
  if (enabled !== true && !onGitHub) return {};
  const lists = (list: Json | undefined, name: string) => asStrings(list).some((item) => item.toUpperCase() === name);
  const isHidden = (name: string, value = "") => {
    if (name.startsWith("GEMINI_CLI_")) return false;
    if (SECRET_VALUE.test(value)) return true;
    if (name.startsWith("GIT_CONFIG_") || lists(allowed, name)) return false;
    return lists(blocked, name) || (!HARMLESS.test(name) && (onGitHub || SECRET_NAME.test(name)));
  };
  const hidden = Object.keys(env).filter((name) => isHidden(name.toUpperCase(), env[name]));
  return Object.fromEntries(hidden.map((name) => [name, undefined]));
}
