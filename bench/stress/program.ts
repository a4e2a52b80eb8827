// Runs one scenario, in a process of its own so that limits can be set on it and leaks counted.
import { scratchWith } from "../workload.ts";
import * as input from "./input.ts";
import * as scarcity from "./scarcity.ts";
import * as unruly from "./unruly.ts";

const [name = "", seed, size] = process.argv.slice(2);
const scenario = Reflect.get({ ...input, ...scarcity, ...unruly }, name);
scenario({ scratch: scratchWith(() => {}), seed: Number(seed), short: size === "short" }).then(console.log);
