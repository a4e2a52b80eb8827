import type { BackgroundTask, PermissionMode, SessionCron } from "../contract/event.ts";
import type { Json } from "../contract/json.ts";
import { asArray, asObject, asString, oneOf } from "./values.ts";

export function permissionModeIn(value: Json | undefined): PermissionMode | undefined {
  return oneOf(value, ["default", "plan", "acceptEdits", "auto", "dontAsk", "bypassPermissions"]);
}

/** Reads the lists of pending work in a stop's payload, whose entries agents spell alike but for one key's case. */
export function stopWorkIn(
  tasks: Json | undefined,
  crons: Json | undefined,
): { backgroundTasks: BackgroundTask[]; sessionCrons: SessionCron[] } {
  const text = (value: Json | undefined) => asString(value) ?? "";
  return {
    backgroundTasks: asArray(tasks)
      .map(asObject)
      .map((task) => ({
        id: text(task.id),
        type: text(task.type),
        status: text(task.status),
        description: asString(task.description),
        command: asString(task.command),
        agentType: asString(task.agentType ?? task.agent_type),
      })),
    sessionCrons: asArray(crons)
      .map(asObject)
      .map((cron) => ({
        id: text(cron.id),
        schedule: text(cron.schedule),
        recurring: cron.recurring === true,
        prompt: text(cron.prompt),
      })),
  };
}
