import { AT_COMMAND, errorIf, type Remark, warning } from "../finding.ts";
import type { Format } from "../format.ts";
import type { Launch } from "../launch.ts";
import { readsStdin } from "../script/input.ts";
import type { Script } from "../script/script.ts";
import { assignedIn, type Reference, referencesIn } from "../shell-text.ts";
import type { Subject } from "../subject.ts";
import type { Survey } from "../survey.ts";

const SHELL_OWN =
  /^(?:_|PWD|OLDPWD|PPID|E?UID|RANDOM|SECONDS|LINENO|IFS|OSTYPE|HOSTNAME|SHELL|USER|LOGNAME|TERM|REPLY|PIPESTATUS|BASH\w*)$/;
/** Names under which people expect the payload, with or without an agent's name before them. */
const INPUT_NAME =
  /^(?:TOOL_(?:INPUT|OUTPUT|NAME|ARGS|RESULT|RESPONSE|PARAM|USE|COMMAND|FILE)\w*|FILE_?PATHS?|USER_PROMPT|HOOK_(?:INPUT|DATA|PAYLOAD))$/;
const INPUT_SUFFIX = /^(?:FILES?|COMMAND|PROMPT|NOTIFICATION|EVENT_TYPE|BASH_COMMAND|EDITED_FILE)$/;
const IN_PROGRAM = /(?:environ(?:\.get\(|\[)|getenv\(|process\.env(?:\.|\[))["']?([A-Z_]+)\b["']?(\]?)(?!\]? *=[^=])/g;

/** What follows an agent's name in a variable's, as in `CLAUDE_PROJECT_DIR`. */
function afterAgent(name: string, formats: readonly Format[]): string | undefined {
  const owner = formats.find(({ adapter }) => name.startsWith(`${adapter.format.toUpperCase()}_`));
  return owner && name.slice(owner.adapter.format.length + 1);
}

function referencesOf({ code, language }: Script): Reference[] {
  if (language === "shell") {
    const assigned = assignedIn(code);
    // A name in lower case is more likely jq's or awk's than the environment's.
    const references = referencesIn(code).filter(({ name }) => !assigned.has(name) && /^[A-Z]/.test(name));
    const tested = new Set(
      Array.from(code.matchAll(/(?:-[nz] +"?\$\{?|\[ "?\$\{?|\$\{(?=\w+:?=))(\w+)/g), ([, name]) => name),
    );
    return references.map((each) => ({ ...each, guarded: each.guarded || tested.has(each.name) }));
  }
  return Array.from(code.matchAll(IN_PROGRAM), ({ 1: name = "", 2: strict, index: offset }) => ({
    name,
    offset,
    guarded: !strict,
    quoted: true,
    leadsPath: !!strict,
  }));
}

const references = new WeakMap<Script, readonly Reference[]>();

export function unsetRemarks(script: Script, { format, uses }: Subject, launch: Launch, { formats }: Survey): Remark[] {
  if (!references.has(script)) references.set(script, referencesOf(script));
  const { title, checker } = format;
  const isSet = (name: string) =>
    launch.env[name] !== undefined || SHELL_OWN.test(name) || checker.variables?.includes(name);
  const setByLine = script.file ? assignedIn(launch.line ?? "") : undefined;
  return (references.get(script) ?? []).flatMap(({ name, offset, guarded, leadsPath }) => {
    if (isSet(name) || setByLine?.has(name)) return [];
    const place = { ...AT_COMMAND, ...script.at(offset) };
    const rest = afterAgent(name, formats);
    if (INPUT_NAME.test(rest ?? name) || INPUT_SUFFIX.test(rest ?? "")) {
      // A script that also reads stdin has the variable only as a fallback, and a library may set any name.
      const isFallback = uses.some((use) => use.script.reads.length > 0 || readsStdin(use.script.code));
      if ((guarded && isFallback) || (script.file && script.imports && !rest)) return [];
      const cause = `${script.subject} expects its input in $${name}, which ${title} does not set.`;
      return warning("input-in-variable", cause, "Read the JSON payload from stdin.", place);
    }
    const isAgentsFolder = leadsPath && /^(?:PROJECT_DIR|WORKSPACE_ROOT|PLUGIN_(?:ROOT|DATA))$/.test(rest ?? "");
    if (guarded || (script.file && !isAgentsFolder) || (!script.file && script.imports && !isAgentsFolder)) return [];
    if (!isAgentsFolder) {
      const cause = `$${name} is not set here, and ${title} does not set it.`;
      return warning("unset-variable", cause, `Set it where the agent starts, or write \${${name}:-default}.`, place);
    }
    const isProgram = !script.file && launch.steps[0]?.script?.raw.includes(name) && launch.steps.length === 1;
    const cause = `${title} does not set $${name} for this hook, so the path that starts with it is wrong.`;
    const remedy = `Write ${checker.projectFolder} for the project's folder.`;
    return errorIf(isProgram)("unset-variable", cause, remedy, place);
  });
}
