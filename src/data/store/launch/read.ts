import type { KindName, RecordOf } from '@/domain/core/kinds';
import type { Range, RecordPage } from '../watch';
import type { CopiedRecord } from './format';
import { OUTLINES, readCopied } from './outlines';

/** Whether the part of a kind that its `atLaunch` keeps is the start of this range. */
export function holdsStartOf(kind: KindName, { by, from, before, reversed, page = 1 }: Range): boolean {
  const take = OUTLINES[kind]?.take;
  if (by || page > 1) return false;
  if (take === 'followers') return true;
  return reversed ? take === 'last' && !before : take === 'upcoming' && Boolean(from);
}

/** What the store would answer, if it held only these records. */
export function pageOfCopy<Name extends KindName>(
  kind: Name,
  copied: CopiedRecord[],
  range: Range,
): RecordPage<RecordOf<Name>> {
  const { by, from = '', before = '\uffff', except } = range;
  const field = (record: object, name: string): unknown => (record as Record<string, unknown>)[name];
  const all = copied
    .map(({ id, sort, data }) => {
      const record = readCopied(kind, id, data);
      return { record, key: by ? String(field(record, by)) : sort };
    })
    .filter(({ key }) => key >= from && key < before && !(by && key === ''))
    .filter(({ record }) => !except || field(record, except[0]) !== except[1])
    .sort((a, b) => (`${a.key}\0${a.record.id}` < `${b.key}\0${b.record.id}` ? -1 : 1))
    .map(({ record }) => record);
  if (range.reversed) all.reverse();
  const size = range.pageSize ?? Math.max(all.length, 1);
  const pages = Math.max(1, Math.ceil(all.length / size));
  const page = Math.min(range.page ?? 1, pages);
  return { items: all.slice((page - 1) * size, page * size), page, pages, total: all.length };
}
