import { quoted, type Remark, warning } from "../finding.ts";
import type { Format } from "../format.ts";
import { plain } from "../nearest.ts";
import type { Script } from "../script/script.ts";
import type { Use } from "../subject.ts";
import type { Survey } from "../survey.ts";
import { foreignTool } from "./tool-names.ts";

const isEventName = (field: string) => plain(field) === "hookeventname";

function lineAround({ code }: Script, offset: number): string {
  const end = code.indexOf("\n", offset);
  return code.slice(code.lastIndexOf("\n", offset) + 1, end === -1 ? undefined : end).slice(0, 1000);
}

/** Whether a field is only one of several places in which a script looks, beside fields that its payload has. */
function isAlternative(name: string, offset: number, present: readonly string[], script: Script): boolean {
  if (present.length === 0) return false;
  const line = lineAround(script, offset);
  const any = `\\b(?:${present.join("|")})\\b`;
  const hasOther = new RegExp(`${any}|[."']${name}\\b.*[."']${name}\\b`).test(line);
  const isNestedToo = new RegExp(`${any}\\W{1,12}(?:get\\W+)?${name}\\b`).test(script.code);
  return isNestedToo || (hasOther && /\/\/|\|\||\?\?| or |\.get\(.*,.*\.get\(/.test(line));
}

/** A script that asks which event it has, serves several, and so may read the fields of any. */
export const dispatches = ({ code }: Script): boolean =>
  /hook_event_name|\.hookEventName|case +"?\$\{?1|argv\[/.test(code);

function fieldRemarks({ script, peers, peer: { hook, format } }: Use, { formats }: Survey): Remark[] {
  const own = format.fields.get(hook.event);
  const { reads } = script;
  if (!own || reads.length === 0) return [];
  const read = new Set(reads.map(({ name }) => name));
  const ownRead = [...read].filter((name) => own.has(name));
  const eventsWith = (name: string, { fields }: Format) => [...fields.values()].filter((each) => each.has(name));
  const isServed = (name: string) =>
    [...peers.values()].some(
      (peer) => peer.format === format && peer.format.fields.get(peer.hook.event)?.has(name) !== false,
    ) ||
    ([...read].some(isEventName) && eventsWith(name, format).length > 0);
  const everywhere = [...format.fields.values()];
  const particular = [...own].filter((field) => !everywhere.every((fields) => fields.has(field)));
  const particularRead = particular.filter((field) => read.has(field));
  const hasFallback = (name: string, offset: number) =>
    ownRead.some((field) => plain(field) === plain(name)) || isAlternative(name, offset, particularRead, script);

  for (const { name, offset } of reads) {
    if (own.has(name) || isServed(name) || hasFallback(name, offset)) continue;
    const owner = [format, ...formats].find((other) => eventsWith(name, other).length > 0);
    // A script that reads what only its own payload has beside the other's was written for both.
    const isForBoth = (other: Format) =>
      // A field of all the other's events is how it tells who is calling.
      (particularRead.length > 0 && eventsWith(name, other).length === other.fields.size) ||
      ownRead.some((field) => eventsWith(name, other).every((fields) => !fields.has(field)));
    if (owner ? owner !== format && isForBoth(owner) : ownRead.length > 0) continue;
    const whose =
      owner && owner !== format
        ? `, which ${owner.title} sends but ${format.title} does not`
        : `, which ${format.title} does not send`;
    const twin = [...own].find((field) => plain(field) === plain(name));
    const remedy = twin ? `Read ${quoted(twin)}.` : `Read one of its fields: ${particular.join(", ")}.`;
    return [
      warning(
        "foreign-field",
        `${script.subject} reads ${quoted(name)}${whose} on ${hook.event}.`,
        remedy,
        script.at(offset),
      ),
    ];
  }
  return [];
}

function toolNameRemarks({ script, peer: { hook, format } }: Use, survey: Survey): Remark[] {
  const isAboutTool = format.checker.events[hook.event]?.matches === "tool";
  if (!isAboutTool || !script.reads.some(({ name }) => plain(name) === "toolname")) return [];
  const compared = script.code.matchAll(
    /(?:[=!]=+|\s=(?= .{1,40}\])|\bin [[({]|\bcase) *["']?([A-Za-z_]+)\b|^[ \t]*"?([A-Za-z_]+)"?(?:\|[\w|"]+)?\)/gm,
  );
  for (const { 1: tested, 2: name = tested ?? "", index } of compared) {
    const { owner, meant } = (!Object.hasOwn(format.checker.tools, name) && foreignTool(name, format, survey)) || {};
    // A plain word such as `grep` is more likely a command that the script looks for.
    if (!owner || !meant || /^[a-z]+$/.test(name) || new RegExp(`["'|(\\s]${meant}["'|)]`).test(script.code)) continue;
    const cause = `${script.subject} tests for the tool ${quoted(name)}, which is ${owner.title}'s name: ${format.title} sends ${quoted(meant)}.`;
    return [warning("foreign-tool-name", cause, `Test for ${quoted(meant)}.`, script.at(index))];
  }
  return [];
}

/** Whether a script reads the payload that it is given. */
export function inputRemarks(use: Use, survey: Survey): Remark[] {
  return [...fieldRemarks(use, survey), ...toolNameRemarks(use, survey)];
}
