import { MOST_PLACES, type PlaceList, placeKey } from '@/domain/register/place';
import type { Invariant } from '../core/records/invariants';
import { newRecord, recordOf, rejectProblems } from '../core/support/records';
import { select, selectText } from '../core/support/sql';

function placesIn(app: core.App, list: string): { id: string; name: string }[] {
  return select(app, { id: '', name: '' }, 'SELECT id, name FROM campusPlaces WHERE list = {:list}', { list });
}

export const listIsFull = (list: string): string => `There can be at most ${MOST_PLACES} ${list}s.`;

export const hasItsOwnName: Invariant<'campusPlaces'> = (place, app) => {
  const others = placesIn(app, place.getString('list')).filter(({ id }) => id !== place.id);
  if (others.length >= MOST_PLACES) rejectProblems({ name: listIsFull(place.getString('list')) });
  const key = placeKey(place.getString('name'));
  const twin = others.find(({ name }) => placeKey(name) === key);
  if (twin) rejectProblems({ name: `The list has “${twin.name}” already.` });
};

/** Only the dashboard can delete a place. */
export function keepPlaceInUse(e: core.RecordEvent): void {
  const sql = 'SELECT COUNT(*) FROM members WHERE collegeId = {:id} OR hallId = {:id}';
  const people = Number(selectText(e.app, sql, { id: recordOf(e, 'campusPlaces').id }));
  if (people > 0) throw new BadRequestError(`It is in the entries of ${people} people. Untick “offered” instead.`);
  e.next();
}

/** Finds places by name, however it is written. It reads the list once, for the many rows of an import. */
export function openList(app: core.App, list: PlaceList) {
  const ids = new Map(placesIn(app, list).map(({ id, name }) => [placeKey(name), id]));
  return {
    find: (name: string): string | undefined => (name ? ids.get(placeKey(name)) : ''),
    /** Returns undefined if the list is full. */
    add(name: string, offered: boolean): string | undefined {
      if (ids.size >= MOST_PLACES) return undefined;
      const place = newRecord(app, 'campusPlaces', { list, name, offered });
      app.save(place);
      ids.set(placeKey(name), place.id);
      return place.id;
    },
  };
}
