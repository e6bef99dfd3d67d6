import { type Checked, checked, oneLine, required } from '../core/checks';
import { LIMITS } from '../core/limits';
import { fold } from '../core/search';
import type { Details } from './details';

export type PlaceList = 'college' | 'hall';

/** A college, or a hall or hostel. People's entries hold its id, so a new name reaches them all. */
export const PLACE = { list: '' as PlaceList, name: '' };
export type Place = typeof PLACE & { id: string; offered?: boolean };

/** In each list, offered or not. */
export const MOST_PLACES = 500;

/** The list that each of a person's fields chooses from. */
export const PLACE_FIELDS = { collegeId: 'college', hallId: 'hall' } as const;
export const PLACE_FIELD_NAMES = Object.keys(PLACE_FIELDS) as (keyof typeof PLACE_FIELDS)[];

export function checkPlace(typed: typeof PLACE): Checked<typeof PLACE> {
  const name = oneLine(typed.name);
  return checked({ ...typed, name }, { name: required('Name', name, LIMITS.name) });
}

/** Equal for the ways in which people write one place, such as "Mary Stuart Hall" and "mary-stuart". */
export function placeKey(name: string): string {
  const plain = fold(name).replace(/&/g, ' and ');
  const bare = plain.replace(/\b(the|hall|college|of|and)\b|[\s.,()]/g, '');
  return bare || plain.trim();
}

/** A detail as screens and exports show it. */
export function showDetail(field: keyof Details, value: string, places: Place[]): string {
  if (!value) return '';
  if (field === 'brotherOrSister') return value === 'sister' ? 'Sister' : 'Brother';
  if (!(field in PLACE_FIELDS)) return value;
  return places.find(({ id }) => id === value)?.name ?? 'One that is not on the list';
}
