import {
  type Adapter,
  type DiscoverOptions,
  type DiscoveryContext,
  type Document,
  discover,
  type Flaw,
  type HookSet,
  type Problem,
} from "@crosshook/core";

export interface Loaded extends HookSet {
  /** Every document that was read, with the format that read it first. */
  documents: ReadonlyMap<string, { document: Document; format: string }>;
  /** For the problems that are about a part of a hook file: that part, and the format that found fault with it. */
  flaws: ReadonlyMap<Problem, { flaw: Flaw; format: string }>;
  untrusted: ReadonlySet<string>;
}

/** Loads the hooks as they would be once their project is trusted, which is safe because none of them is run. */
export function loadForCheck(options: DiscoverOptions): Loaded {
  const documents = new Map<string, { document: Document; format: string }>();
  const flaws = new Map<Problem, { flaw: Flaw; format: string }>();
  const untrusted = new Set<string>();

  const watched = (context: DiscoveryContext, format: string): DiscoveryContext => ({
    ...context,
    report(problem, flaw) {
      if (flaw) flaws.set(problem, { flaw, format });
      context.report(problem);
    },
    files: {
      ...context.files,
      document(path) {
        const document = context.files.document(path);
        if (document && !documents.has(path)) documents.set(path, { document, format });
        return document;
      },
    },
  });
  const adapters = options.adapters.map(
    (adapter): Adapter => ({
      ...adapter,
      discover: (context) => adapter.discover(watched(context, adapter.format)),
      parse: (document, source, context, at) => adapter.parse(document, source, watched(context, adapter.format), at),
    }),
  );
  const trust: DiscoverOptions["trust"] = (folder, stored) => {
    if (!(options.trust?.(folder, stored) ?? stored())) untrusted.add(folder);
    return true;
  };
  return { ...discover({ ...options, adapters, trust }), documents, flaws, untrusted };
}
