import type { Problems } from '@/domain/core/checks';
import { checkDetails, DETAIL_NAMES, DETAILS, type Details } from '@/domain/register/details';
import { PLACE_FIELD_NAMES, PLACE_FIELDS } from '@/domain/register/place';
import type { Invariant } from '../core/records/invariants';
import { findRecord, rejectProblems, setValues, valuesOf } from '../core/support/records';
import { todayOf } from '../core/support/settings';

export const yearOf = (app: core.App): number => Number(todayOf(app).slice(0, 4));

/** A place that is no longer offered will do: the phone may have been offline since it was. */
export function placeProblems(app: core.App, details: Partial<Details>): Problems<Details> {
  const problems: Problems<Details> = {};
  for (const field of PLACE_FIELD_NAMES) {
    const [id, list] = [details[field], PLACE_FIELDS[field]];
    if (id && findRecord(app, 'campusPlaces', id)?.getString('list') !== list)
      problems[field] = `This ${list} is not on the list. Choose another.`;
  }
  return problems;
}

export const hasSoundDetails: Invariant<'users'> = (member, app) => {
  const [now, before] = [valuesOf(member, DETAILS), valuesOf(member.original(), DETAILS)];
  if (DETAIL_NAMES.every((field) => now[field] === before[field])) return;
  const { values, problems } = checkDetails(now, yearOf(app));
  rejectProblems({ ...problems, ...placeProblems(app, values) });
  setValues(member, values);
};
