import { checkPerson } from '@/domain/account/person';
import { oneLine } from '@/domain/core/checks';
import { LIMITS } from '@/domain/core/limits';
import { diskIsFull } from '../core/support/disk';
import { present, rejectProblems, setValues, valuesOf } from '../core/support/records';

export { deleteOwnAccount, exportOwnData } from './own-data';

/** `agreed: true` in a request says that the privacy notice was on screen. The first time stands. */
function noteAgreement(member: core.Record, agreed: unknown): void {
  if (agreed === true && !member.getString('agreedAt')) member.set('agreedAt', new DateTime());
}

export function keepOwnTimes(e: core.RecordRequestEvent): void {
  if (!e.hasSuperuserAuth()) {
    const member = present(e.record);
    for (const field of ['firstSignIn', 'agreedAt', 'permissions', 'groups'])
      member.set(field, member.original().get(field));
    noteAgreement(member, e.requestInfo().body.agreed);
  }
  e.next();
}

export function noteSignIn(e: core.RecordAuthRequestEvent): void {
  const member = present(e.record);
  // Renewing a token has no method.
  if (e.authMethod && !(member.getString('firstSignIn') && member.getString('agreedAt'))) {
    const stored = e.app.findRecordById('users', member.id);
    if (!stored.getString('firstSignIn')) stored.set('firstSignIn', new DateTime());
    noteAgreement(stored, e.requestInfo().body.agreed);
    const times = valuesOf(stored, { firstSignIn: '', agreedAt: '' });
    if (Object.entries(times).some(([field, value]) => member.getString(field) !== value)) {
      stored.ignoreUnchangedFields(true);
      try {
        e.app.saveNoValidate(stored);
        setValues(member, times);
      } catch (error) {
        // A full disk must not keep a member from signing in. The times are noted at their next one.
        if (!diskIsFull(e.app)) throw error;
      }
    }
  }
  e.next();
}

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
  } else if (!e.auth && !present(e.record).verified() && present(e.record).getString('firstSignIn')) {
    // PocketBase is about to replace the password, in case a stranger registered this address. The app says so.
    google.rawUser.passwordReplaced = true;
  }
  e.next();
}
