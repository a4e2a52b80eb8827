import {
  type ActionChanges,
  type ActionOf,
  asString,
  type JsonObject,
  type Result,
  type ShownTool,
  type ToolCall,
} from "@crosshook/core/adapter";

// `web_fetch` has no field for an address: it fetches each word of its prompt that is one.
const isAddress = (word: string) => word.includes("://");
const addressesIn = (prompt: string) => [...new Set(prompt.split(/\s+/).filter(isAddress))];

function promptFor(url: string, prompt: string): string {
  return addressesIn(prompt).includes(url) ? prompt : `${url} ${prompt}`.trim();
}

export function fetchActions(prompt: string): ActionOf<"fetch">[] {
  const addresses = addressesIn(prompt);
  return (addresses.length > 0 ? addresses : [""]).map((url) => ({ kind: "fetch", url, prompt }));
}

export function showFetch({ url, prompt }: ActionOf<"fetch">): ShownTool {
  const shown = promptFor(url, prompt ?? "");
  return {
    name: "web_fetch",
    input: () => ({ prompt: shown }),
    changes(updated) {
      const text = asString(updated.prompt) ?? "";
      if (text === shown) return { value: {} };
      const [address, ...more] = addressesIn(text);
      if (!address || more.length > 0) return { fault: "the new prompt must hold exactly one address" };
      const rest = (whole: string, word: string) => whole.replace(word, "").trim();
      const reworded = rest(text, address) !== rest(shown, url);
      return { value: { ...(address !== url && { url: address }), ...(reworded && { prompt: rest(text, address) }) } };
    },
  };
}

export function changeFetch(call: ToolCall, actionIndex: number, changes: ActionChanges): Result<JsonObject> {
  const action = call.actions[actionIndex];
  const before = action?.kind === "fetch" ? action.url : "";
  const url = asString(changes.url) ?? before;
  const key = call.input.url === undefined ? "prompt" : "url";
  if (/\s/.test(url)) return { fault: "an address cannot hold blanks" };
  if (changes.prompt !== undefined && (call.actions.length > 1 || key === "url"))
    return { fault: "this call has no prompt of its own for that address" };
  const text = asString(changes.prompt ?? call.input[key]) ?? "";
  const replaced = text.replace(/\S+/g, (word) => (word === before ? url : word));
  return { value: { ...call.input, [key]: promptFor(url, replaced) } };
}
