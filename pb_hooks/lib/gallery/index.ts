import { madeFrom } from '../core/records/invariants';
import type { ServerPart } from '../core/server-part';

export const server: ServerPart<'gallery'> = {
  invariants: { gallery: [madeFrom('image', 'imageSmall')], supporters: [madeFrom('image', 'imageSmall')] },
};
