import type { Problems } from '@/domain/core/checks';
import { readFields } from '@/domain/core/fields';
import { mergeEdit, pickFields } from '@/domain/core/merge';
import { checkDetails, DETAIL_LABELS, DETAIL_NAMES, DETAILS, type Details } from '@/domain/register/details';
import { showDetail } from '@/domain/register/place';
import { findRecord, setValues, valuesOf } from '../core/support/records';
import { refuseProblems, type WriteHandler } from '../core/writes/handler';
import { placeProblems, yearOf } from './details';

function inWords(app: core.App, field: keyof Details, value: string): string {
  const place = findRecord(app, 'campusPlaces', value);
  return showDetail(field, value, place ? [valuesOf(place, { id: '', list: 'hall' as const, name: '' })] : []);
}

export const updateDetails: WriteHandler<'details.update'> = ({ app, member, payload }) => {
  const theirs = valuesOf(member, DETAILS);
  const sent = DETAIL_NAMES.filter((field) => field in payload.changes);
  const { values, problems } = checkDetails(readFields(DETAILS, payload.changes), yearOf(app));
  const [base = theirs, ...known] = payload.seen;
  const { changes, conflicts } = mergeEdit({ base, known, mine: pickFields(values, sent), theirs });

  const clashes: Problems = {};
  for (const field of conflicts.flat() as (keyof Details)[]) {
    const became = theirs[field] ? `changed to “${inWords(app, field, theirs[field])}”` : 'removed';
    clashes[field] = `${DETAIL_LABELS[field]} was ${became} meanwhile. Save again to keep yours.`;
  }
  refuseProblems({ ...clashes, ...problems, ...placeProblems(app, changes) });

  setValues(member, changes);
  app.save(member);
  return null;
};
