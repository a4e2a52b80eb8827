import { join } from "node:path";
import type { Memory } from "@crosshook/core";
import { attempt } from "@crosshook/core/adapter";
import { withLock } from "../../manage/files/lock.ts";
import type { Call } from "../call.ts";

const KEEPER = "keeper.";

/** What the dialects remember of the session. All of the host's entries share it. */
export function storedMemory({ store, entry }: Call): Memory {
  return {
    get: (format) => store.get(`memory.${format}`),
    set(format, value) {
      store.claim(KEEPER + entry);
      store.set(`memory.${format}`, value);
    },
    exclusively: (change) => void attempt(() => withLock(join(store.open(), "memory"), change)),
  };
}

/** Removes the session's folder, unless another entry has yet to hand what it remembered to its last hooks. */
export function endSession({ store, entry }: Call): void {
  store.delete(KEEPER + entry);
  if (store.names(KEEPER).length === 0) store.remove();
}
