import { dialect } from "./dialect.js";
import { host } from "./host.js";
import { discover, parse } from "./sources.js";

/** @type {import("@crosshook/core/adapter").Adapter} */
export default {
  contract: 1,
  format: "pilot",
  title: "Pilot",
  discover,
  parse,
  // An event's list holds the handlers themselves, and there are no matchers.
  listItem: (handler) => handler,
  dialect,
  host,
  manage: () => import("./manage.js"),
};
