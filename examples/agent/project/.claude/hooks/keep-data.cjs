// A Claude Code guard: it reads the input of "Bash", and refuses with exit code 2.
const { tool_input } = JSON.parse(require("node:fs").readFileSync(0, "utf8"));
if (/\brm\b.*\bdata\b/.test(tool_input.command)) {
  console.error("The data folder holds real orders.");
  process.exit(2);
}
