import type { Member } from '@/domain/core/kinds';
import type { PullReply } from '@/domain/core/protocol';
import type { Entry } from '../outbox/entry';

/** Where the data layer calls a feature. A feature names the file that has these as `dataHooks` in its manifest. */
export interface DataHooks {
  /** Runs in one tab at a time. A failure is ignored, since the next pull runs it again. */
  afterPull?(reply: PullReply): Promise<unknown>;
  /** Runs at each launch and return to the app, with no network too, once the answers of ended duties are gone. */
  onWake?(): Promise<unknown>;
  /** How many pieces of work outside the outbox a sign-out would lose. */
  countUnsent?(): number;
  /** Removes what the feature keeps of a member who is leaving the phone. Keys under `MEMBER_PREFIX` go by themselves. */
  forgetMember?(token: string | undefined): Promise<unknown>;
  /** Changes a write, in place, as it passes from an account that a restore lost to the one that `member` made since. */
  handOver?(write: Entry, member: Member): void;
}

export type LoadDataHooks = () => Promise<{ default: DataHooks }>;

let loaders: LoadDataHooks[] = [];

export function registerDataHooks(all: LoadDataHooks[]): void {
  loaders = all;
}

export function loadDataHooks(): Promise<DataHooks[]> {
  return Promise.all(loaders.map(async (load) => (await load()).default));
}
