import leven from "leven";

/** A name without its case and separators. */
export function plain(name: string): string {
  return name.toLowerCase().replace(/[\s_-]/g, "");
}

/** The name that a word is probably a misspelling of. A longer word may be further off. */
export function nearest(word: string, names: Iterable<string>, lettersPerSlip = 4): string | undefined {
  const typed = plain(word);
  const sorted = (text: string) => [...text].sort().join("");
  let best: string | undefined;
  let least = Math.floor(typed.length / lettersPerSlip) + 1;
  for (const name of names) {
    const known = plain(name);
    if (Math.abs(known.length - typed.length) >= least) continue;
    const edits = leven(typed, known);
    // Two letters that changed places are one slip.
    const distance = edits === 2 && sorted(typed) === sorted(known) ? 1 : edits;
    if (distance < least) [best, least] = [name, distance];
  }
  return best;
}
