const VARIABLE = String.raw`\$[A-Za-z]\w*(?!\w)|\$\{[A-Za-z]\w*\}`;
const PIECE = String.raw`[\w./~@%+=:,-]|'[^']*'|"(?:[^"$\x60\\]|${VARIABLE})*"|${VARIABLE}`;
const TOKEN = new RegExp(
  String.raw`[ \t]*(?:(?<joint>&&|\|\||[|;])|(?<redirect>[12]?>&[12](?![^ \t;|&])|[12]?>>?|<)|(?<word>(?:${PIECE})+))`,
  "y",
);

/** Reserved words, and the built-ins that read input, run further code or show the shell's own state. */
const NOT_PLAIN = new Set(
  `case do done elif else esac fi for function if in select then time until while . alias bg break cd chdir command
  continue eval exec export fc fg getopts hash jobs local read readonly return set shift source times trap type ulimit
  unalias unset wait`.split(/\s+/),
);
const LONGEST_LINE = 2000;

const isProgram = (word: string) =>
  !word.includes("=") && (word.includes("/") || (/^[\w.-]+$/.test(word) && !NOT_PLAIN.has(word)));

/**
 * The line without its comment, if it only runs programs: words, quotes, variables and redirections, in pipelines and
 * lists. Such a line is whole, and cannot ask the shell how it was started.
 */
export function plainLine(line: string): string | undefined {
  if (line.length > LONGEST_LINE || line.includes("\n")) return undefined;
  let wanted: "program" | "target" | "anything" = "program";
  let end = 0;
  TOKEN.lastIndex = 0;
  for (let token = TOKEN.exec(line); token; token = TOKEN.exec(line)) {
    const { joint, redirect, word } = token.groups as Record<string, string | undefined>;
    if (word === undefined ? wanted !== "anything" : wanted === "program" && !isProgram(word)) return undefined;
    // A number before `>` or `<` is a descriptor, and no word.
    if (word && /^\d+[<>]/.test(line.slice(TOKEN.lastIndex - word.length))) return undefined;
    wanted = joint ? "program" : redirect && !redirect.includes("&") ? "target" : "anything";
    end = TOKEN.lastIndex;
  }
  return wanted === "anything" && /^(?:[ \t]+#.*|[ \t]*)$/.test(line.slice(end)) ? line.slice(0, end) : undefined;
}
