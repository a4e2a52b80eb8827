import { pathToFileURL } from "node:url";
import { type Adapter, adapterFault, CrosshookError, type Problem, type User } from "@crosshook/core";
import { firstLine, isObject, lazy, messageOf } from "@crosshook/core/adapter";
import { unloaded } from "@crosshook/sdk/engine";
import type { Named } from "../adapters.ts";
import { configured, type Request } from "./config.ts";
import { locate } from "./locate.ts";
import { type Project, projectAt } from "./project.ts";

const LOAD_LIMIT_S = 20;

/** A module that never finishes loading would end the process, and take every other guard with it. */
function importInTime(file: string): Promise<Record<string, unknown>> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(reject, LOAD_LIMIT_S * 1000, new Error(`it took over ${LOAD_LIMIT_S} s`));
    import(pathToFileURL(file).href).then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

async function adaptersIn(file: string): Promise<Adapter[]> {
  const exported = new Set(Object.values(await importInTime(file)));
  // A package may also export the host's part alone, which has a format too.
  const found = [...exported].filter((value) => isObject(value) && ("contract" in value || "discover" in value));
  if (found.length === 0) throw new CrosshookError("it exports no adapter. Make the adapter its default export");
  const fault = found.map(adapterFault).find(Boolean);
  if (fault) throw new CrosshookError(fault);
  return found as Adapter[];
}

function remedyFor(error: unknown): string {
  return isObject(error) && error.code === "ERR_UNKNOWN_FILE_EXTENSION"
    ? " Compile it, and name the JavaScript file."
    : " Install it again, or report this to its author.";
}

/** The adapters that a request leads to, and their file. It throws a `CrosshookError` that says why there are none. */
export async function loadRequest(
  request: Request,
  user: User,
  project: Project,
  typed: boolean,
): Promise<{ file: string; adapters: Adapter[] }> {
  try {
    const file = locate(request, user, project, typed);
    return { file, adapters: await adaptersIn(file) };
  } catch (error) {
    const remedy = error instanceof CrosshookError ? "" : remedyFor(error);
    const cause = firstLine(messageOf(error)).replace(/\.$/, "");
    throw new CrosshookError(
      `The adapter ${JSON.stringify(request.specifier)} did not load, so no hook runs that needs it: ${cause}.${remedy}`,
    );
  }
}

/** Adds the user's adapters and then the named ones. Each takes the place of an earlier one with its format. */
export async function withOutsideAdapters(
  builtIn: readonly Adapter[],
  { user, configs, named }: { user: User; configs: readonly string[]; named: Named },
): Promise<Adapter[]> {
  const byFormat = new Map(builtIn.map((adapter) => [adapter.format, adapter]));
  const add = (adapter: Adapter) => void byFormat.set(adapter.format, adapter);
  const report = (problem: Problem) => add(unloaded(problem));
  const project = lazy(() => projectAt(["."], user));
  const requests: Request[] = configured(configs, user, project, report);
  for (const request of [...requests, ...named.specifiers.map((specifier): Request => ({ specifier }))]) {
    try {
      (await loadRequest(request, user, project(), named.typed)).adapters.forEach(add);
    } catch (error) {
      const { specifier, file, line } = request;
      report({ severity: "error", file, line, message: messageOf(error), adapter: specifier });
    }
  }
  return [...byFormat.values()];
}
