import { rulesOf } from "@crosshook/core";
import { AT_COMMAND, quoted, type Remark, warning } from "../finding.ts";
import { answerTo } from "../format.ts";
import { pathOf } from "../launch.ts";
import { followsTest, soundsLikeRefusal } from "../script/endings.ts";
import { exitRefuses, mayRefuseUnseen } from "../script/refusals.ts";
import type { Subject, Use } from "../subject.ts";
import { dispatches } from "./input.ts";

function unheard({ script, peers, peer: { hook, format, attempts } }: Use): Remark[] {
  const { title, checker } = format;
  const how = checker.events[hook.event]?.howToRefuse;
  const remedy = how ? `To refuse, ${how}.` : "Move the hook to an event that can be refused.";
  const spoilt = attempts.find(({ spoiltByExit }) => spoiltByExit);
  if (spoilt && !hook.failClosed) {
    const cause = `${script.subject} prints ${spoilt.verdict} and exits ${spoilt.exitCode}, which ${title} takes for a failure, so nothing is refused.`;
    return [warning("exit-1", cause, remedy, script.at(spoilt.offset))];
  }
  const isHeardElsewhere = [...peers.values()].some(
    (peer) => peer.format === format && peer.attempts.some(({ heard }) => heard),
  );
  if (isHeardElsewhere || mayRefuseUnseen(script, hook, format) || (!how && dispatches(script))) return [];
  // Where nothing can be refused, exit 2 is also a way to show the user a message.
  const isMeant = (offset: number) => script.endings.some((each) => each.offset === offset && soundsLikeRefusal(each));
  const attempt = attempts.find(({ verdict, offset }) => verdict || how || isMeant(offset));
  if (!attempt) return [];
  const what = attempt.verdict
    ? `${attempt.verdict} as it is written here`
    : `exit 2${attempt.lacksReason ? " and no reason" : ""}`;
  const cause = `${script.subject} refuses with ${what}, which ${title} ignores on ${hook.event}.`;
  return [warning("ignored-refusal", cause, remedy, script.at(attempt.offset))];
}

function failingExit({ script, peer: { hook, format, attempts } }: Use): Remark[] {
  const how = format.checker.events[hook.event]?.howToRefuse;
  if (!how || attempts.some(({ spoiltByExit }) => spoiltByExit)) return [];
  const { refusal, silent } = rulesOf(format.show(hook.event).body);
  const isGate = refusal === "deny" || silent;
  const hasNoOtherWay = isGate && attempts.length === 0 && !mayRefuseUnseen(script, hook, format);
  const ending = script.endings.find(
    (each) =>
      each.code !== 0 &&
      each.code !== 2 &&
      !attempts.some(({ heard, exitCode }) => heard && exitCode === each.code) &&
      (soundsLikeRefusal(each) || (hasNoOtherWay && followsTest(each))) &&
      !exitRefuses(each.code, hook, format),
  );
  if (!ending) return [];
  const cause = `${script.subject} exits ${ending.code}, which ${format.title} takes for a failure and not a refusal, so the agent goes on.`;
  return [warning("exit-1", cause, `To refuse, ${how}.`, script.at(ending.offset))];
}

function idleKeys({ script, peer: { format } }: Use): Remark[] {
  return Object.entries(format.checker.idleAnswerKeys ?? {}).flatMap(([key, { unless, remedy }]) => {
    const offset = script.code.search(new RegExp(`(?:["']${key}\\\\?["']|[{,]\\s*${key}) *:`));
    if (offset === -1 || script.imports || script.code.includes(unless)) return [];
    const cause = `${script.subject} answers with ${quoted(key)}, which ${format.title} passes over as it is written.`;
    return warning("ignored-answer", cause, remedy, script.at(offset));
  });
}

/** A shell script that prints a value of its payload inside JSON, as it stands. */
function pasted({ script, peer: { attempts } }: Use): Remark[] {
  if (script.language !== "shell") return [];
  const taken = script.code.matchAll(
    /\b(\w+)="?\$\([^\n]{0,80}\bjq -r +['"]?\.[\w.]*\b(?:command|prompt|content)\b[^|\n]*$/gm,
  );
  const names = Array.from(taken, ([, name]) => name).join("|");
  const inString = new RegExp(
    `\\\\": ?\\\\"[^"\\n]{0,200}\\$\\{?(${names})\\b(?!/)|^[ \\t]*(?:\\{.{0,200})?"\\w+": ?"[^"\\n]{0,200}\\$\\{?(${names})\\b(?!/)`,
    "m",
  );
  const found =
    names && attempts.some(({ verdict }) => verdict) && !script.code.includes("//\\") && inString.exec(script.code);
  if (!found) return [];
  const cause = `${script.subject} pastes $${found[1] ?? found[2]} into JSON, so a quote in it spoils the answer.`;
  return [warning("unescaped-answer", cause, "Build the answer with jq -n --arg.", script.at(found.index))];
}

/** Whether a script's answer is one that its agent listens to. */
export function answerRemarks(use: Use): Remark[] {
  return [unheard, failingExit, idleKeys, pasted].flatMap((rule) => rule(use));
}

/** Whether the entry lets its scripts' refusals do what they are for. */
export function refusalRemarks({ hook, format, uses, launch }: Subject): Remark[] {
  const { title, checker } = format;
  const refusing = uses.flatMap(({ script, peer: { attempts } }) =>
    attempts
      .filter(({ heard }) => heard)
      .slice(0, 1)
      .map(({ offset }) => ({ script, place: script.at(offset) })),
  )[0];
  if (refusing && hook.async && !checker.heardInBackground?.(hook)) {
    const cause = `${refusing.script.subject} refuses, but the hook runs in the background, where it decides nothing.`;
    return [warning("async-refusal", cause, "Run it in the foreground.", refusing.place)];
  }
  const flag = checker.events[hook.event]?.loopFlag;
  const mayKnow = uses.some(({ script }) => script.imports || script.code.includes(flag ?? ""));
  const goesOn = uses.some(({ peer }) => peer.attempts.some(({ heard, endsTurn }) => heard && !endsTurn));
  if (refusing && goesOn && flag && !mayKnow && !checker.limitsLoop?.(hook)) {
    const cause = `${refusing.script.subject} can refuse a stop and never reads ${quoted(flag)}, so it may keep the agent going again and again.`;
    return [
      warning(
        "stop-loop",
        cause,
        `Let the stop happen when ${quoted(flag)} says that it has refused before.`,
        refusing.place,
      ),
    ];
  }
  const files = uses.filter(({ script }) => script.file);
  const isMute = ({ script }: Use) =>
    !script.imports &&
    !/echo|print|\bcat *<|stdout|console\.log|\bjq +-\w*n|\bdump\(|write/.test(
      script.code.replace(/^.*(?:>&2|stderr).*$|echo +"?\$\w+"? *\|/gm, ""),
    );
  const staysMute = hook.failClosed && files.length > 0 && launch?.steps.length === 1 && files.every(isMute);
  if (!staysMute || !answerTo(format, hook, 0).failure) return [];
  const cause = `${files[0]?.script.subject} prints nothing, which ${title} takes for a failure, and this hook fails closed: it refuses everything.`;
  return [warning("silent-fail-closed", cause, "Print {} when there is no objection.", files[0]?.script.at(0))];
}

/** A script that refuses by its exit code, in a line that ends with another. */
export function swallowedRemarks({ hook, format, uses, launch }: Subject): Remark[] {
  const { line = "", steps = [] } = launch ?? {};
  const ending = /(?:\|\||;) *(?:true|:|exit 0) *$|(?<!\|)\| *tee\b[^;&|]*$/.exec(line)?.[0];
  const step = steps.at(-2);
  if (!ending || !step || hook.async || line.includes("pipefail")) return [];
  const use = uses.find(({ script }) => script.file && script.file === pathOf(step, step.script));
  const heard = use?.peer.attempts.filter((attempt) => attempt.heard) ?? [];
  if (!use || heard.length === 0 || heard.some(({ verdict }) => verdict)) return [];
  const cause = `${use.script.subject} refuses by its exit code, which ${quoted(ending.trim())} keeps from ${format.title}.`;
  return [warning("ignored-refusal", cause, "Let the script be the last command of the line.", AT_COMMAND)];
}
