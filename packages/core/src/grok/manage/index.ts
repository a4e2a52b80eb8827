import type { Management } from "../../adapter.ts";
import { check } from "./check.ts";
import { install } from "./install.ts";

export const management: Management = {
  install,
  check,
};
