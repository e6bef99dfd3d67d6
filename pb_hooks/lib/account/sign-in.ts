import { checkPerson } from '@/domain/account/person';
import { oneLine } from '@/domain/core/checks';
import { LIMITS } from '@/domain/core/limits';
import { diskIsFull } from '../core/support/disk';
import { findRecord, present, type Row, recordOf, rejectProblems, setValues, valuesOf } from '../core/support/records';

/** `agreed: true` in a request says that the privacy notice was on screen. Only the first time is recorded. */
function noteAgreement(member: Row<'users'>, agreed: unknown): void {
  if (agreed === true && !member.getString('agreedAt')) member.set('agreedAt', new DateTime());
}

/** Restores the fields that members may not set for themselves, whatever the request sent for them. */
export function keepServerFields(e: core.RecordRequestEvent): void {
  if (!e.hasSuperuserAuth()) {
    const member = recordOf(e, 'users');
    for (const field of ['firstSignIn', 'agreedAt', 'permissions', 'groups', 'rightsEndAt'] as const)
      member.set(field, member.original().get(field) as never);
    noteAgreement(member, e.requestInfo().body.agreed);
  }
  e.next();
}

export function noteSignIn(e: core.RecordAuthRequestEvent): void {
  const member = recordOf(e, 'users');
  // `authMethod` is empty for a token refresh, which is not a sign-in.
  if (e.authMethod && !(member.getString('firstSignIn') && member.getString('agreedAt'))) {
    const stored = present(findRecord(e.app, 'users', member.id));
    if (!stored.getString('firstSignIn')) stored.set('firstSignIn', new DateTime());
    noteAgreement(stored, e.requestInfo().body.agreed);
    const times = valuesOf(stored, { firstSignIn: '', agreedAt: '' });
    if ((['firstSignIn', 'agreedAt'] as const).some((field) => member.getString(field) !== times[field])) {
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
    const record = recordOf(e, 'users');
    const fromGoogle = e.requestInfo().context === 'oauth2';
    record.set('fromGoogle', fromGoogle);
    // Only the committee can enter someone who has no email.
    if (!record.email()) rejectProblems({ email: 'Email is required.' });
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
  } else if (!e.auth && !recordOf(e, 'users').verified() && recordOf(e, 'users').getString('firstSignIn')) {
    // PocketBase is about to replace the password, in case a stranger registered this email. The flag lets the app tell
    // the member.
    google.rawUser.passwordReplaced = true;
  }
  e.next();
}
