import type { ServerPart } from '../core/server-part';
import { hasSoundDetails } from '../register/details';
import { anAdminStays, canSignIn, hasNameAndPhone, rightsAreDerived } from './invariants';
import { updateProfile } from './update-profile';

export { keepOwnPhone } from './invariants';
export { deleteOwnAccount, exportOwnData } from './own-data';
export { keepServerFields, noteSignIn, signInWithGoogle, signUp } from './sign-in';

export const server: ServerPart<'account'> = {
  writes: { 'profile.update': updateProfile },
  invariants: { users: [hasNameAndPhone, canSignIn, hasSoundDetails, anAdminStays, rightsAreDerived] },
};
