// The first paint imports this, so it must import no declarations and no library.
import { isObject, readFields } from '@/domain/core/fields';
import { copyFromEarlierRelease, signedOutInEarlierRelease } from './earlier-releases';

export interface CopiedRecord {
  id: string;
  sort: string;
  data: unknown;
}

export type CopiedKinds = Partial<Record<string, CopiedRecord[]>>;

/**
 * What screens need before IndexedDB has opened, which is most of a launch on a cheap phone. It is in local storage, and
 * only ever a copy: of the session, of some of the store, and of the server's last answer. A visitor has nothing else.
 */
export interface LaunchCopy {
  member: ({ id: string } & Record<string, unknown>) | null;
  expired: boolean;
  /** By kind. A kind that is missing has not been copied yet. */
  records: CopiedKinds;
  /** The pull cursor that `records` are up to date with. */
  cursor: string;
  /** The day on which all kinds were last copied from the store. */
  day: string;
  services: unknown;
  memberCount: number;
  /** Each `Offer` that the store has a record for. */
  setUp: string[];
  /** The JSON that was embedded in the page when the server last answered a pull, and so is older than that answer. */
  olderPageData: string;
}

/** The settings and services that the server wrote into index.html, as JSON. */
export const pageData = (): string => globalThis.document?.getElementById('site')?.textContent ?? '';

function parse(text: string): { settings?: unknown; services?: unknown } | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export const settingsIn = ({ records }: LaunchCopy): unknown => records.settings?.[0]?.data;

const updatedOf = (settings: unknown): string => readFields({ updated: '' }, settings).updated;

/** The page can be fresh from the server or months old from the worker, so its settings count only if they are newer. */
export function withPageData(copy: LaunchCopy): LaunchCopy {
  const text = pageData();
  const page = text === copy.olderPageData ? undefined : parse(text);
  if (!page?.settings || updatedOf(settingsIn(copy)) > updatedOf(page.settings)) return copy;
  const settings = [{ id: '', sort: '', ...copy.records.settings?.[0], data: page.settings }];
  return { ...copy, records: { ...copy.records, settings }, services: page.services };
}

/** Takes whatever is in local storage, or nothing. */
export function readLaunchCopy(saved: Record<string, unknown> = copyFromEarlierRelease()): LaunchCopy {
  if (saved?.member && signedOutInEarlierRelease()) return readLaunchCopy();
  const { member, records, services } = saved ?? {};
  const lists = Object.entries(isObject(records) ? records : {}).filter(
    ([, list]) => Array.isArray(list) && list.every(isObject),
  );
  return withPageData({
    ...readFields({ expired: false as boolean, cursor: '', day: '', memberCount: 0, olderPageData: '' }, saved),
    ...readFields({ setUp: [] as string[] }, saved),
    member: isObject(member) ? { ...member, id: String(member.id) } : null,
    records: Object.fromEntries(lists) as CopiedKinds,
    services,
  });
}
