import type { Management } from "@crosshook/core/adapter";
import { check } from "./check.ts";
import { install } from "./install.ts";

export const management: Management = {
  install,
  check,
};
