import type { Management } from "@crosshook/core/adapter";
import { install } from "./install.ts";

export const management: Management = {
  install,
};
