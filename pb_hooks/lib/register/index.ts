import { checkPlace, PLACE } from '@/domain/register/place';
import { checkedWith, staysAsSent } from '../core/records/invariants';
import type { ServerPart } from '../core/server-part';
import { registerPerson } from './desk';
import { updateDetails } from './own-details';
import { hasItsOwnName } from './places';

export { countFacets } from './counts';
export { listDoubles, markNotDoubles } from './doubles';
export { mergePeople } from './merge';
export { listPeople } from './people';
export { keepPlaceInUse } from './places';

export const server: ServerPart<'register'> = {
  writes: { 'details.update': updateDetails, 'person.register': registerPerson },
  invariants: { campusPlaces: [checkedWith(PLACE, checkPlace), staysAsSent('list'), hasItsOwnName] },
};
