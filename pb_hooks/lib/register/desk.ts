import { readFields } from '@/domain/core/fields';
import { checkDeskForm, ENTRY } from '@/domain/register/entry';
import { checkPlace, PLACE_FIELD_NAMES, PLACE_FIELDS, type PlaceList } from '@/domain/register/place';
import { audit } from '../core/audit/write';
import { findAccount, findRecord } from '../core/support/records';
import { actorOf } from '../core/support/requests';
import { readServices } from '../core/support/settings';
import { statusOfAccount } from '../core/sync/lost-account';
import { signal } from '../core/sync/signals';
import { Refused, refuseProblems, type WriteHandler } from '../core/writes/handler';
import { createMember, knownEmails } from '../members/create';
import { inviteInTurn } from '../members/invite';
import { placeProblems, yearOf } from './details';
import { openList } from './places';

/**
 * The same write gives the same id after a restore. It is a hash, so that a desk cannot choose the id of an account,
 * lost or present, or of a group.
 */
const idOfEntry = (writeId: string): string => $security.sha256(`person.register ${writeId}`).slice(0, 15);

/** A place can be deleted, or lost in a restore, while the desk is offline. It then comes back, but is not offered. */
function placeMeant(app: core.App, list: PlaceList, id: string, typed: string): string {
  if (!id || findRecord(app, 'campusPlaces', id)) return id;
  const { values, problems } = checkPlace({ list, name: typed });
  if (problems.name) return id;
  const places = openList(app, list);
  return places.find(values.name) ?? places.add(values.name, false) ?? id;
}

/** Its answer is the same whether or not the person is known, since the desk may not learn who is a member. */
export const registerPerson: WriteHandler<'person.register'> = ({ app, id: writeId, member, payload }) => {
  const { values, problems } = checkDeskForm(
    { ...readFields(ENTRY, payload.person), agreed: payload.agreed },
    yearOf(app),
  );
  const { agreed: _, ...entry } = values;
  refuseProblems(problems);
  for (const field of PLACE_FIELD_NAMES) {
    const list = PLACE_FIELDS[field];
    entry[field] = placeMeant(app, list, entry[field], payload[list]);
  }
  refuseProblems(placeProblems(app, entry));

  const id = idOfEntry(writeId);
  if (findAccount(app, id) || statusOfAccount(app, id) === 'deleted')
    throw new Refused({ code: 'invalid', message: 'Another registration had this id. Save it again.' });
  // The email stays with the account that has it, and marks the two as likely doubles.
  const taken = knownEmails(app, [entry.email]).length > 0;
  const email = taken ? { email: '', otherEmail: entry.email } : {};
  createMember(app, { ...entry, ...email, id, agreedAt: new DateTime() });
  if (entry.email && !taken && readServices(app).mail) inviteInTurn(app, entry.email, entry.name);
  const officer = { by: actorOf({ auth: findAccount(app, member.id) }), byId: member.id };
  audit(app, officer, ['member', `Registered “${entry.name}” at the desk`, id]);
  signal(app, 'officers');
  return null;
};
