import type { SessionOptions } from "../session/types.ts";
import { type Keys, requireKnownKeys } from "./keys.ts";
import type { HooksOptions, PlaceOptions, SourceKind } from "./options.ts";

const SOURCES: readonly SourceKind[] = ["managed", "user", "project"];

const PLACE: Keys<PlaceOptions> = {
  cwd: true,
  home: true,
  env: true,
  sources: true,
  extra: true,
  trust: true,
  howToTrust: true,
  evaluate: true,
  onReport: true,
};

const OPTIONS: { createHooks: Keys<HooksOptions>; startSession: Keys<SessionOptions> } = {
  createHooks: { ...PLACE, tools: true, adapters: true, systemRoot: true, launcher: true, resolve: true },
  startSession: {
    ...PLACE,
    id: true,
    source: true,
    ask: true,
    permission: true,
    idleMs: true,
    model: true,
    permissionMode: true,
  },
};

/** Throws over options that would not do what the host meant. */
export function checkOptions(taker: keyof typeof OPTIONS, given: PlaceOptions): void {
  const other = taker === "createHooks" ? "startSession" : "createHooks";
  for (const [key, value] of Object.entries(given)) {
    if (value !== undefined && key in OPTIONS[other] && !(key in OPTIONS[taker]))
      throw new TypeError(`${taker}() has no option "${key}". Give it to ${other}().`);
  }
  requireKnownKeys(given, Object.keys(OPTIONS[taker]), `${taker}() has no option`);
  const { sources = [], extra = [], trust = false } = given;
  for (const [key, list] of Object.entries({ sources, extra }))
    if (!Array.isArray(list)) throw new TypeError(`The option "${key}" must be a list.`);
  const stray = sources.find((source) => !SOURCES.includes(source));
  if (stray !== undefined) throw new TypeError(`There is no source "${stray}". Use any of: ${SOURCES.join(", ")}.`);
  if (typeof trust !== "boolean" && typeof trust !== "function")
    throw new TypeError('The option "trust" must be a boolean, or a function of the folder.');
}
