interface Shape {
  /** The number of repeats such as `*`, each of which can multiply the work by the subject's length. */
  repeats: number;
  /** What alternatives and `?` multiply it by. */
  factor: number;
}

const shapes = new WeakMap<RegExp, Shape>();

function shapeOf(source: string): Shape {
  const bare = source.replace(/\\[1-9k]|\\.|\[(?:\\.|[^\]\\])*\]/gs, (part) => (/^\\[1-9k]/.test(part) ? ")*" : "x"));
  // A repeated group, or a back-reference, can take exponential time.
  if (/\)[*+{]/.test(bare)) return { repeats: 0, factor: Number.POSITIVE_INFINITY };
  const shape = { repeats: 0, factor: 1 };
  const branches = [1];
  for (const char of bare) {
    if (char === "(") branches.push(1);
    else if (char === ")") shape.factor *= branches.pop() ?? 1;
    else if (char === "|") branches.push((branches.pop() ?? 1) + 1);
    else if (char === "?") shape.factor *= 2;
    else if ("*+{".includes(char)) shape.repeats++;
  }
  shape.factor *= branches.pop() ?? 1;
  return shape;
}

/** An upper bound on the backtracking of a regex. Watching the clock costs more than nearly any real matcher does. */
export function costOf(regex: RegExp, subjectLength: number): number {
  let shape = shapes.get(regex);
  if (!shape) {
    shape = shapeOf(regex.source);
    shapes.set(regex, shape);
  }
  return shape.factor * (subjectLength + 1) ** (shape.repeats + 1);
}
