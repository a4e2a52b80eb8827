import { shortHash } from "@crosshook/core";
import { asStrings } from "@crosshook/core/adapter";
import type { Store } from "./store.ts";

/** Texts that wait for an event that can deliver them. */
export class Outbox {
  private readonly store: Store;
  private readonly prefix: string;

  constructor(store: Store, reader: string) {
    this.store = store;
    this.prefix = `outbox.${shortHash(reader)}.`;
  }

  /** A later call with the same `slot` takes the place of this one. Returns whether the texts were stored. */
  put(texts: readonly string[], slot: string = texts.join("\0")): boolean {
    return texts.length === 0 || this.store.set(this.prefix + shortHash(slot), { texts });
  }

  /**
   * Takes the oldest texts, and then the `fresh` ones, as far as they fit in `room` characters beside `others`. The rest
   * wait. A text that can never fit goes alone, and the host cuts it.
   */
  drain(others: readonly string[], room: number, fresh: readonly string[] = []): string[] {
    const waiting = this.store.names(this.prefix).flatMap((name) => asStrings(this.store.take(name)?.texts));
    const texts = [...new Set([...waiting, ...fresh])];
    return this.keepBack(texts, others, room);
  }

  /** Returns the first texts, as far as they fit in `room` characters beside `others`. The rest wait. */
  keepBack(texts: readonly string[], others: readonly string[], room: number): string[] {
    let used = others.join("\n\n").length;
    const firstLeft = texts.findIndex((text) => {
      const isAlone = used === 0;
      used += text.length + 2;
      return !isAlone && used > room;
    });
    return firstLeft !== -1 && this.put(texts.slice(firstLeft)) ? texts.slice(0, firstLeft) : [...texts];
  }
}
