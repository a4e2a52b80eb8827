import type { Management } from "@crosshook/core/adapter";
import { check } from "./check.ts";
import { install } from "./install.ts";
import { migrate } from "./migrate.ts";

export const management: Management = {
  install,
  migrate,
  check,
};
