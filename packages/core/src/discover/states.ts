import type { Adapter } from "../contract/adapter.ts";
import type { Place } from "../contract/discovery.ts";
import type { Declaration, Hook } from "../contract/hook.ts";
import { displacedCopies } from "../plan/copies.ts";
import { lookUp } from "../toolkit/values.ts";
import { idMaker } from "./identity.ts";
import { joinMigratedCopies } from "./unwrap.ts";

/** What keeps hooks from running, beyond their own format's switches. */
export interface Switches {
  /** The lines of `disabled-hooks`. */
  disabled: ReadonlySet<string>;
  managedOnly?: string;
  importsOff: Readonly<Record<string, string>>;
  /** The remedy for an untrusted project, where it is not the crosshook command. */
  howToTrust?: string;
}

/**
 * Grok's names are positional and repeat between projects, so only its own hooks go by them, and an entry in its file
 * that was disabled in Grok. It passes over the lines that it does not know.
 */
function ownLines({ format, name, wrappedIn }: Declaration, id: string): string[] {
  if (wrappedIn) return [`crosshook/${id}`, ...(wrappedIn.format === "grok" ? [name] : [])];
  return [format === "grok" ? name : `crosshook/${id}`];
}

/** The lines of `disabled-hooks` of which any one disables a hook. The first is the one to write. */
export function disabledLines(hook: Hook): readonly string[] {
  return hook.sharedLines ?? ownLines(hook, hook.id);
}

function stateOf(hook: Declaration, id: string, place: Place, switches: Switches): Pick<Hook, "state" | "why"> {
  const { project, enforced } = hook.source;
  if (project && !place.folders.some((folder) => folder.path === project && folder.trusted)) {
    return {
      state: "untrusted",
      why: `${project} is not trusted; ${switches.howToTrust ?? 'run "crosshook trust" there'}`,
    };
  }
  if (enforced) return hook.inactive ?? { state: "active" };
  if (switches.managedOnly) return { state: "off", why: `${switches.managedOnly} allows managed hooks only` };
  const importSwitch = lookUp(switches.importsOff, (hook.wrappedIn ?? hook).format);
  if (importSwitch) return { state: "off", why: `${importSwitch} keeps this format out` };
  if (ownLines(hook, id).some((line) => switches.disabled.has(line)))
    return { state: "disabled", why: 'it is listed in disabled-hooks; "crosshook enable" takes it out' };
  return hook.inactive ?? { state: "active" };
}

/** Gives one format's hooks their ids and states. */
export function withStates(
  declarations: readonly Declaration[],
  adapter: Pick<Adapter, "dialect">,
  place: Place,
  switches: Switches,
): Hook[] {
  const idOf = idMaker();
  // An original keeps its id when it is migrated.
  const ids = declarations.map((declaration) => (declaration.wrappedIn ? undefined : idOf(declaration)));
  const hooks = declarations.map((declaration, index): Hook => {
    const id = ids[index] ?? idOf(declaration);
    return { ...declaration, id, ...stateOf(declaration, id, place, switches) };
  });
  joinMigratedCopies(hooks, (hook) => ownLines(hook, hook.id));
  // Grok drops copies before it looks at `disabled-hooks`, so a disabled hook of its own takes its copies with it.
  const contenders = hooks.filter(
    (hook) => hook.state === "active" || (hook.state === "disabled" && hook.format === "grok"),
  );
  const scopeOf = (hook: Hook) => `${hook.event}\0${hook.matcherText ?? ""}`;
  for (const [copy, kept] of displacedCopies(contenders, adapter.dialect, scopeOf)) {
    if (copy.state === "active") Object.assign(copy, { state: "duplicate", why: `it is a copy of ${kept.name}` });
  }
  return hooks;
}
