import { CrosshookError, type HookSet, type ImportSwitch, type Problem } from "@crosshook/core";
import { asStrings, SWITCHED_OFF, sameJson, valueAt } from "@crosshook/core/adapter";
import { documentOf } from "../edits/changes.ts";
import { removeJson, setJson } from "../edits/json.ts";
import { markAgain, switchBack, switchOff } from "../edits/toml.ts";
import { readExactly } from "../files/update.ts";
import type { Agent } from "./agents.ts";
import { migratedInto, placeholdersFor, type Wanted } from "./entries.ts";
import { type HookFile, withEntries, withoutEntries } from "./hook-file.ts";

/** A file that crosshook has a part in: how to put that in, and how to take it out. */
export interface Part {
  file: string;
  add(text: string | undefined, wanted: readonly Wanted[], report: (problem: Problem) => void): string | undefined;
  remove(text: string | undefined): string | undefined;
}

/** `isListed` says that the agent's hook file names it as crosshook's. */
type Switch = ImportSwitch & { name: string; isListed: boolean };

function listedIn(file: string, text: string | undefined): string[] {
  return text?.includes("crosshook") ? asStrings(valueAt(documentOf(file, text).value, SWITCHED_OFF)) : [];
}

/** Whether a switch is, or is about to be, off by crosshook's doing and not by the user's. */
function isOurs(each: Switch): boolean {
  const off = switchOff(each.file, readExactly(each.file) ?? "", each);
  return each.isListed || (off !== undefined && switchBack(each.file, off, each) !== off);
}

function entriesPart(hookFile: HookFile, switches: readonly Switch[]): Part {
  const { file } = hookFile.source;
  return {
    file,
    add(before, wanted) {
      const text = withEntries(before, wanted, hookFile);
      const names = switches.filter(isOurs).map(({ name }) => name);
      return sameJson(names, listedIn(file, text)) ? text : setJson(text, SWITCHED_OFF, names);
    },
    remove: (text) =>
      withoutEntries(text && listedIn(file, text).length > 0 ? removeJson(text, [SWITCHED_OFF]) : text, hookFile),
  };
}

function switchesPart(file: string, switches: readonly Switch[], { context }: HookSet): Part {
  const marked = (text: string) =>
    switches.reduce((current, each) => (each.isListed ? markAgain(file, current, each) : current), text);
  return {
    file,
    add: (text, _, report) =>
      switches.reduce(
        (current, each) => {
          const edited = switchOff(file, current, each);
          const message = `crosshook cannot set ${each.name} in this layout, so the agent's own import stays on. Write it as a [${each.path.slice(0, -1).join(".")}] table, then install again.`;
          if (edited === undefined) report({ severity: "warning", file, message });
          return edited ?? current;
        },
        marked(text ?? ""),
      ),
    remove(text) {
      if (!text || !switches.some(({ mark, isListed }) => isListed || text.includes(mark))) return text;
      const rest = switches.reduceRight((current, each) => switchBack(file, current, each), marked(text));
      return rest === "" && !context.files.isLink(file) ? undefined : rest;
    },
  };
}

/** crosshook adds nothing to TOML, so it says what to add, and leaves what the user has added. */
function byHandPart(file: string, { adapter, installer }: Agent, project: string | undefined): Part {
  const where = project ? ` --project ${installer.projectFolder}` : "";
  const command = `crosshook run --host ${adapter.format}${where}${installer.namesEvent ? " --event <event>" : ""}`;
  const events = Object.entries(installer.events).flatMap(([event, { covered }]) => (covered ? [] : event));
  return {
    file,
    add() {
      throw new CrosshookError(
        `crosshook does not write hooks into TOML. In ${file}, add a hook that runs '${command}' on each of ${events.join(", ")}. The adapter must be listed in crosshook's config.json.`,
      );
    },
    remove: (text) => text,
  };
}

/** In an order in which an interruption leaves a hook running twice, and never not at all. */
export function partsOf(agent: Agent, set: HookSet, project: string | undefined): Part[] {
  const { context } = set;
  const { value: file, fault } = agent.installer.file(context, project);
  if (file === undefined) throw new CrosshookError(fault);
  if (file.endsWith(".toml")) return [byHandPart(file, agent, project)];
  const scope = project ? "project" : "user";
  const kept = placeholdersFor(migratedInto(file, set), agent, set);
  const hookFile: HookFile = { agent, context, kept, source: { file, scope, label: scope, project } };
  const listed = listedIn(file, readExactly(file));
  const switches = (project ? [] : (agent.installer.imports?.switches?.(context) ?? [])).map((each): Switch => {
    const name = each.path.join(".");
    return { ...each, name, isListed: listed.includes(name) };
  });
  const inFile = (path: string) => switches.filter((each) => each.file === path);
  const files = [...new Set(switches.map((each) => each.file))];
  return [entriesPart(hookFile, switches), ...files.map((path) => switchesPart(path, inFile(path), set))];
}
