// Preloaded into a command to report its peak memory in kB. On Linux, `maxRSS` would count the parent's as well.
const { existsSync, readFileSync, writeFileSync } = require("node:fs");

process.on("exit", () => {
  const status = existsSync("/proc/self/status") ? readFileSync("/proc/self/status", "utf8") : "";
  writeFileSync(process.env.PEAK_FILE, /VmHWM:\s*(\d+)/.exec(status)?.[1] ?? `${process.resourceUsage().maxRSS}`);
});
