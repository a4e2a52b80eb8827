// By its path, since the kit's entry loads vitest and scripts use this too.
export { bareEnv, createScratch, type Scratch } from "../../packages/core/src/testing/scratch.ts";

export type Env = Record<string, string | undefined>;
