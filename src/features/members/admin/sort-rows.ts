import { type Place, placeKey } from '@/domain/register/place';
import { readPlaces } from '@/features/core/admin/use-places';
import type { ReadRow } from './read-members';
import { matchRows } from './requests';

export type Sorted = Record<'new' | 'known' | 'bad', ReadRow[]>;

export const importRowOf = ({ member, details }: ReadRow) => ({ ...member, ...details });

/** The colleges and halls in these rows that the lists lack, each once. */
export function newPlacesIn(rows: ReadRow[], places: Place[]): string[] {
  const known = new Set(places.map(({ list, name }) => `${list} ${placeKey(name)}`));
  const found: string[] = [];
  for (const { details, match } of rows) {
    for (const list of ['college', 'hall'] as const) {
      const key = `${list} ${placeKey(details[list])}`;
      const isStored = !match || match.fills.includes(`${list}Id`);
      if (details[list] && isStored && !known.has(key)) found.push(details[list]);
      if (isStored) known.add(key);
    }
  }
  return found;
}

/** Asks the server who is on the register already. */
export async function sortRows(rows: ReadRow[]): Promise<{ sorted: Sorted; places: Place[] }> {
  const asked = rows.filter(({ problem, repeats }) => !problem && !repeats);
  const [matches, places] = await Promise.all([matchRows(asked.map(importRowOf)), readPlaces()]);
  const matched = asked.map((row, index) => ({ ...row, match: matches[index] ?? undefined }));
  const known = [...matched.filter(({ match }) => match), ...rows.filter(({ repeats }) => repeats)];
  const sorted = {
    new: matched.filter(({ match }) => !match),
    known: known.sort((a, b) => a.number - b.number),
    bad: rows.filter(({ problem }) => problem),
  };
  return { sorted, places };
}
