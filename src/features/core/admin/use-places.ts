import { readAll } from '@/data/remote/admin/use-list';
import { type Remote, useRemote } from '@/data/remote/use-remote';
import type { Place } from '@/domain/register/place';

export async function readPlaces(): Promise<Place[]> {
  const places = await readAll<Place>({ collection: 'campusPlaces', sort: 'name', fields: 'id,list,name,offered' });
  return places.sort((a, b) => a.name.localeCompare(b.name));
}

/** Every college and hall, with those that are not offered, for an officer with `members.manage`. */
export const usePlaces = (): Remote<Place[]> => useRemote('places', readPlaces);
