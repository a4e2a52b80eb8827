export { sampleCall, sampleEvents } from "@crosshook/core";
export type { LoggedRun, LogRecord } from "./bridge/log/record.ts";
export { isRecording } from "./bridge/log/write.ts";
export { planAdapterList } from "./manage/adapter-list.ts";
export { type CheckOptions, type CheckReport, check } from "./manage/check/check.ts";
export { FINDING_CODES, type Finding, type FindingCode } from "./manage/check/finding.ts";
export type { Change, ControlOptions } from "./manage/control/change.ts";
export { controlHooks, type HookControl } from "./manage/control/control.ts";
export { addedPathOf } from "./manage/control/paths.ts";
export { SLASH_COMMANDS, type SlashCommand } from "./manage/control/slash.ts";
export type { TrustPreview } from "./manage/control/trust.ts";
export type { Trial } from "./manage/control/try-hook.ts";
export { describeHook, type HookRow, targetOf } from "./manage/describe.ts";
export { applyChange, type FileChange } from "./manage/edits/changes.ts";
export { diffOf } from "./manage/edits/diff.ts";
export { type FireOptions, type FireReport, fire, fireSample } from "./manage/fire.ts";
export {
  type Coverage,
  type CoverageOptions,
  coverageUnder,
  coverageUnderEach,
  type Fate,
  type HookFate,
} from "./manage/install/coverage.ts";
export {
  type AgentResult,
  type InstallOptions,
  type InstallReport,
  install,
  type UninstallOptions,
  uninstall,
} from "./manage/install/install.ts";
export { clearLog, followLog, type LogQuery, readLog, setRecording } from "./manage/log.ts";
export { type MigratedHook, type MigrationReport, migrate } from "./manage/migrate/migrate.ts";
export type { MigrateOptions } from "./manage/migrate/setting.ts";
export type { Comparison } from "./manage/migrate/verify.ts";
export { type AgentOverview, type Overview, type OverviewOptions, overview } from "./manage/overview.ts";
export { sampleActions, sampleCallEvents, sampleMoments } from "./manage/sample-catalog.ts";
