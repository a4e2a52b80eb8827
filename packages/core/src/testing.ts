// The conformance kit, for an adapter's own tests. It needs vitest and fast-check.
export type { Case, Expectations, Observed } from "./testing/case.ts";
export { type CaseOptions, describeCases, type Fire, runCase } from "./testing/cases.ts";
export type { LawOptions } from "./testing/laws/subject.ts";
export { checkLaw, describeLaws, type LawName } from "./testing/laws.ts";
export { createScratch, type Scratch } from "./testing/scratch.ts";
