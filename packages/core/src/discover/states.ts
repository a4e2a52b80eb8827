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
}

/**
 * A hook's line in `disabled-hooks`. Grok's names are positional and repeat between projects, so only its own hooks go
 * by them. It passes over the lines that it does not know.
 */
export function disabledLine({ format, name, wrappedIn }: Declaration, id: string): string {
  return (wrappedIn?.format ?? format) === "grok" ? name : `crosshook/${id}`;
}

function stateOf(hook: Declaration, id: string, place: Place, switches: Switches): Pick<Hook, "state" | "why"> {
  const { project, enforced } = hook.source;
  if (project && !place.folders.some((folder) => folder.path === project && folder.trusted)) {
    return { state: "untrusted", why: `${project} is not trusted; run "crosshook trust" there` };
  }
  if (enforced) return hook.inactive ?? { state: "active" };
  if (switches.managedOnly) return { state: "off", why: `${switches.managedOnly} allows managed hooks only` };
  const importSwitch = lookUp(switches.importsOff, (hook.wrappedIn ?? hook).format);
  if (importSwitch) return { state: "off", why: `${importSwitch} keeps this format out` };
  if (switches.disabled.has(disabledLine(hook, id)))
    return { state: "disabled", why: "it is listed in disabled-hooks" };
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
  const hooks = declarations.map((declaration): Hook => {
    const id = idOf(declaration);
    return { ...declaration, id, ...stateOf(declaration, id, place, switches) };
  });
  joinMigratedCopies(hooks);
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
