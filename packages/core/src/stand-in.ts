import type { Reply } from "./contract/host.ts";
import type { BridgeCall, Installer } from "./contract/install.ts";

/** What an entry answers when crosshook cannot. */
export function standInReply(installer: Installer, message: string, call: BridgeCall): Reply {
  return installer.missing?.(message, call) ?? { stdout: "", stderr: message, exitCode: call.refuses ? 2 : 1 };
}
