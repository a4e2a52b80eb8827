export interface Reference {
  name: string;
  offset: number;
  /** It has a default or another modifier, so its author expects that it may be unset. */
  guarded: boolean;
  quoted: boolean;
  /** A path goes on behind it. */
  leadsPath: boolean;
}

const PIECES = /\\[\s\S]|'[^']*'|"(?:\\[\s\S]|[^"\\])*"/g;
const REFERENCE = /\\[\s\S]|\$(?:([A-Za-z_]\w*)|\{([A-Za-z_]\w*)([^}\n]{0,200})\})/g;
const ASSIGNMENT = /(?<![\w$-])(?:([A-Za-z_]\w*)\+?=(?!"?\$\{?\1\b)|(?:for|read|local|declare)((?: +[\w'"-]+)+))/g;

const blank = (text: string) => text.replace(/[^\n]/g, " ");

/** Shell text with blanks for what is in single quotes or escaped, where nothing is expanded. Offsets stay. */
export function withoutLiterals(text: string): string {
  return text.replace(PIECES, (piece) => (piece.startsWith('"') ? piece : blank(piece)));
}

/** The same, with blanks for what is in double quotes too. */
export function withoutQuoted(text: string): string {
  return text.replace(PIECES, blank);
}

/** The variables that shell text expands. */
export function referencesIn(text: string): Reference[] {
  const bare = withoutQuoted(text);
  return [...withoutLiterals(text).matchAll(REFERENCE)].flatMap(
    ({ 0: written, 1: plain, 2: braced, 3: rest, index }) => {
      const name = plain ?? braced;
      const leadsPath = /^"?\//.test(text.slice(index + written.length, index + written.length + 2));
      return name ? { name, offset: index, guarded: !!rest, quoted: bare[index] !== "$", leadsPath } : [];
    },
  );
}

/** The variables that shell text may set. In doubt, one is among them. */
export function assignedIn(text: string): Set<string> {
  return new Set([...text.matchAll(ASSIGNMENT)].flatMap(([, name, list = ""]) => name ?? list.trim().split(/ +/)));
}
