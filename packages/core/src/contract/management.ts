import type { Checker } from "./check.ts";
import type { Installer } from "./install.ts";
import type { Migrator } from "./migrate.ts";

/** What the management commands need to know of an agent. None of it is loaded to handle an event. */
export interface Management {
  /** For `install` and `uninstall`. */
  install?: Installer;
  /** For `migrate`, which also needs `install`. */
  migrate?: Migrator;
  /** For `check`. */
  check?: Checker;
}
