export { describeHook, type HookRow, targetOf } from "./manage/describe.ts";
export { type FireOptions, type FireReport, fire, fireSample } from "./manage/fire.ts";
export { sampleCall, sampleEvents } from "./manage/samples.ts";
export { setTrust, type TrustChange } from "./manage/trust.ts";
