import type { Management } from "../../adapter.ts";
import { install } from "./install.ts";

export const management: Management = {
  install,
};
