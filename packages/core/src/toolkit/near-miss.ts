import type { Exit } from "../contract/dialect.ts";

const REFUSAL_WORDS =
  /"(?:permission|permissionDecision|decision|behavior)"\s*:\s*"(?:deny|denied|block|blocked|reject|ask)"|"(?:continue|approve|allow)"\s*:\s*false|"followup_message"\s*:\s*"[^"]/i;

/**
 * A warning for output that looks like a refusal although the hook's agent does not take it for one. Call it when an
 * event that can be refused was not. `howToRefuse` completes the sentence "To refuse, …".
 */
export function nearMiss({ code, stdout }: Exit, title: string, howToRefuse: string): string | undefined {
  // Most hooks print nothing, and the expression is compiled when it is first used.
  const looksLikeRefusal = stdout !== "" && REFUSAL_WORDS.test(stdout);
  // Codes from 126 on are the shell's own: the program did not start, or was killed.
  const exitedOddly = code !== null && code !== 0 && code < 126;
  if (!looksLikeRefusal && !exitedOddly) return undefined;
  const what = looksLikeRefusal ? `its output${code ? `, with exit code ${code},` : ""}` : `exit code ${code}`;
  return `${title} does not take ${what} as a refusal. To refuse, ${howToRefuse}.`;
}
