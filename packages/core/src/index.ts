export type * from "./adapter.ts";
export { EVENTS, rulesOf } from "./contract/event.ts";
export { decodeEvent, parsePayload, senderOf } from "./decode.ts";
export { type DiscoverOptions, discover, type HookSet, userOf } from "./discover/discover.ts";
export { parseDocument } from "./discover/document.ts";
export {
  type ExecCall,
  execCallIn,
  readExecArguments,
  resembling,
  type Wrapped,
  wrappedWords,
} from "./discover/exec-line.ts";
export { errorCode, hookFiles } from "./discover/files.ts";
export { realFolder } from "./discover/git.ts";
export { shortHash } from "./discover/identity.ts";
export { firstLenientLine, type RepeatedKey, repeatedKeys } from "./discover/json-slips.ts";
export { lineFinder } from "./discover/lines.ts";
export { bridgedHost, isPlaceholder, PLACEHOLDER_MATCHER } from "./discover/own-entries.ts";
export { placeOf } from "./discover/place.ts";
export { disabledLines, withStates } from "./discover/states.ts";
export {
  isAlwaysTrusted,
  legacyTrustedFolders,
  trustKey,
  trustReader,
  trustStorePath,
  type User,
} from "./discover/trust.ts";
export { declareWrapped, listItemOf, originalKey } from "./discover/unwrap.ts";
export { grokAgent } from "./grok/agent.ts";
export {
  type GrokCallback,
  type GrokCallbackAnswer,
  type GrokCallbackGroup,
  type GrokCallbackInput,
  type GrokHooks,
  grokCallbacks,
} from "./grok/callbacks.ts";
export { createGrok, type GrokOptions, grok } from "./grok/index.ts";
export { customPaths, disabledHooksFile, grokHome, hookPathsFile } from "./grok/paths.ts";
export { hookFilesAt } from "./grok/sources.ts";
export { describeLimit, LIMITS } from "./limits.ts";
export { isRefusal, stronger } from "./merge/decision.ts";
export { escapeForModel, forModel, toModel } from "./merge/model-text.ts";
export { narrow } from "./merge/narrow.ts";
export { problemOfRun } from "./merge/problems.ts";
export { MatchBudget } from "./plan/budget.ts";
export { explainMisses, type Miss } from "./plan/explain.ts";
export { type Lane, selects } from "./plan/lane.ts";
export { type Memory, type Plan, type PlanOptions, planEvent, planFor, plannedHooks } from "./plan/plan.ts";
export type { LanePlan } from "./plan/plan-lane.ts";
export { adapterFailure, CrosshookError, lineOf, problemWith } from "./problem.ts";
export { adapterFault, requireAdapters } from "./registration.ts";
export { dispatchToCallbacks } from "./run/callbacks-only.ts";
export { dispatch, runPlan } from "./run/dispatch.ts";
export { onAbort } from "./run/ending.ts";
export { isSameEnv } from "./run/environment.ts";
export type { Child, Launch, Launcher } from "./run/launcher.ts";
export type { Evaluator, Resolver, Runtime } from "./run/runtime.ts";
export { type TemporaryFolder, temporaryFolder } from "./run/scratch.ts";
export { requireDescriptors, spawnLauncher } from "./run/spawn.ts";
export { sampleCall, sampleEvents } from "./samples.ts";
export { standInReply } from "./stand-in.ts";
