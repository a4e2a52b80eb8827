import { hookFiles, type Problem, type User } from "@crosshook/core";
import { configFile } from "@crosshook/sdk/engine";
import type { Project } from "./project.ts";

/** An adapter that somebody asked for, and where if that was in a file. */
export interface Request {
  specifier: string;
  file?: string;
  line?: number;
}

/** The adapters listed in the first of these files that is the user's own. */
export function configured(
  files: readonly string[],
  user: User,
  project: () => Project,
  report: (problem: Problem) => void,
): Request[] {
  for (const file of files) {
    const document = hookFiles(report).document(file);
    const list = document?.value.adapters;
    const slip = Object.keys(document?.value ?? {}).find((key) => key !== "adapters" && /^adapt[eo]rs?$/i.test(key));
    if (slip) {
      const message = `"${slip}" is no setting, so what it lists did not load. Write "adapters".`;
      report({ severity: "error", file, line: document?.line([slip]), message });
    }
    if (!document || list === undefined) continue;
    const fail = (message: string, ...path: number[]) => {
      report({ severity: "error", file, line: document.line(["adapters", ...path]), message });
      return [];
    };
    const isUsual = file === configFile({ ...user, env: {} });
    if (isUsual ? project().holdsHome : project().untrustedAround(file)) {
      const variable = isUsual ? "HOME" : "XDG_CONFIG_HOME";
      fail(
        `${variable} leads into an untrusted project, so the adapters listed here did not load. Point it elsewhere.`,
      );
      continue;
    }
    if (!Array.isArray(list)) return fail('"adapters" is not a list, so none of them loaded. Put the names in [ ].');
    return list.flatMap((specifier, index) =>
      typeof specifier === "string" && specifier
        ? { specifier, file, line: document.line(["adapters", index]) }
        : fail(`Item ${index + 1} of "adapters" did not load. Write a package's name or a path, in quotes.`, index),
    );
  }
  return [];
}
