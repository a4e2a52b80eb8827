import { cpSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Scratch } from "./scratch.ts";
import { linkSdk } from "./served.ts";

export const inExamples = (path: string): string => fileURLToPath(new URL(`../../examples/${path}`, import.meta.url));

/** Copies the write-once guard, and these formats' entries for it, into the project. */
export function copyGuard(scratch: Scratch, ...formats: string[]): void {
  linkSdk(scratch);
  for (const name of ["guard.mjs", ...formats.map((format) => `.${format}`)])
    cpSync(inExamples(`write-once-guard/${name}`), scratch.path(name), { recursive: true });
}
