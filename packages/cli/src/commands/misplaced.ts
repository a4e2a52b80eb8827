import { CrosshookError } from "@crosshook/core";

/** For `run` and `exec` behind an option. An entry like that is not known as crosshook's own, so it must not work. */
export function refuseMisplaced(command: string): never {
  throw new CrosshookError(`No hook ran. Put "${command}" first, and its options after it.`);
}
