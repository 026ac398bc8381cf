export { CacheError, type Cache } from './cache/cache.js';
export { codeVersion } from './cache/code-version.js';
export type { Commit } from './commit.js';
export { ClosedError, UnknownCampaignError, UnknownEntryError, type Fault } from './errors.js';
export type { History, Latest, Span } from './history/history.js';
export type { CorrectedCommit, Correction } from './history/retcons.js';
export { fold } from './history/states.js';
export type { JobKind, Progress } from './jobs.js';
export { JournalError, printNote, type Note } from './journal/journal.js';
export {
  checkJournal,
  recordJournal,
  type Checked,
  type JournalOptions,
  type Recorded,
} from './journal/record.js';
export { Ledger, type Created, type LedgerOptions } from './ledger.js';
export type { OpenCampaign } from './open-campaign.js';
export * from './proof/index.js';
export type { RevisedEntry } from './retcons/fork.js';
export type { RetconPreview } from './retcons/plan.js';
export { RetconRefusal, type IllegalEntry } from './retcons/refusal.js';
export * from './store/index.js';
export type { World } from './writer/world.js';
export type { Preview } from './writer/writer.js';
export type { Receipt, WriteOptions, Written } from './writer/written.js';
