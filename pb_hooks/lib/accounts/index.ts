import { checkPerson } from '@/domain/account';
import { oneLine } from '@/domain/checks';
import { LIMITS } from '@/domain/limits';
import { present, rejectProblems, valuesOf } from '../support/records';

export function signUp(e: core.RecordRequestEvent): void {
  if (!e.hasSuperuserAuth()) {
    const record = present(e.record);
    const fromGoogle = e.requestInfo().context === 'oauth2';
    record.set('fromGoogle', fromGoogle);
    if (!fromGoogle) rejectProblems(checkPerson(valuesOf(record, { name: '', phone: '' })).problems);
  }
  e.next();
}

export function signInWithGoogle(e: core.RecordAuthWithOAuth2RequestEvent): void {
  const google = present(e.oAuth2User);
  if (e.isNewRecord) {
    // Whatever the client sent along is dropped: the account is made from what Google says.
    const name = oneLine(google.name) || google.email.split('@')[0] || '';
    e.createData = { name: Array.from(name).slice(0, LIMITS.name).join('') };
  } else if (!e.auth && !present(e.record).verified()) {
    // PocketBase is about to replace the password, in case a stranger registered this address. The app says so.
    google.rawUser.passwordReplaced = true;
  }
  e.next();
}
