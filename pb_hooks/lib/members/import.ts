import * as v from 'valibot';
import { counted } from '@/domain/core/counted';
import { optionalFlag, optionalText } from '@/domain/core/schemas';
import { IMPORT_BATCH } from '@/domain/members/members';
import type { Entry } from '@/domain/register/entry';
import { checkImportRow, type ImportRow, MOST_ROWS_MATCHED } from '@/domain/register/import';
import type { PlaceList } from '@/domain/register/place';
import { requirePermission } from '../core/access/rights';
import { audit } from '../core/audit/write';
import { laneIsClear, sendQueuedMailSoon } from '../core/mail/queue';
import { setValues } from '../core/support/records';
import { readBody } from '../core/support/requests';
import { readServices } from '../core/support/settings';
import { inTransaction } from '../core/support/sql';
import { yearOf } from '../register/details';
import { listIsFull, openList } from '../register/places';
import { createMember } from './create';
import { handOverAccount } from './guard';
import { inviteInTurn } from './invite';
import { findMatch } from './match';

const sentRow = v.object({
  name: optionalText,
  email: optionalText,
  phone: optionalText,
  brotherOrSister: optionalText,
  college: optionalText,
  courseOfStudy: optionalText,
  finishingYear: optionalText,
  hall: optionalText,
  studentNumber: optionalText,
});

function readImport(e: core.RequestEvent, most: number) {
  requirePermission(e, 'members.manage');
  const wanted = `Send "members", a list of 1 to ${most}.`;
  const members = v.pipe(v.array(sentRow, wanted), v.minLength(1, wanted), v.maxLength(most, wanted));
  const options = { invite: optionalFlag, fill: optionalFlag, offerPlaces: optionalFlag };
  const body = readBody(e, v.object({ members, ...options }, wanted), 256 * 1024);
  const thisYear = yearOf(e.app);
  const rows = body.members.map((row, index) => {
    const { values, problems } = checkImportRow(row, thisYear);
    const [problem] = Object.values(problems);
    if (problem) throw new BadRequestError(`Member ${index + 1}: ${problem}`);
    return values;
  });
  return { ...body, rows };
}

/** Stands for the id of a place that is not on its list yet. */
const NEW_PLACE = 'new';

function openLists(app: core.App, offered: boolean) {
  const lists = { college: openList(app, 'college'), hall: openList(app, 'hall') };
  function add(list: PlaceList, name: string): string {
    const id = lists[list].add(name, offered);
    if (!id) throw new BadRequestError(`${listIsFull(list)} Choose None for that column, or tidy it.`);
    return id;
  }
  return {
    entryOf: ({ college, hall, ...rest }: ImportRow): Entry => ({
      ...rest,
      collegeId: lists.college.find(college) ?? NEW_PLACE,
      hallId: lists.hall.find(hall) ?? NEW_PLACE,
    }),
    /** Adds the row's new places, if `values` is to store them. */
    withPlaces: (values: Partial<Entry>, { college, hall }: ImportRow): Partial<Entry> => ({
      ...values,
      ...(values.collegeId === NEW_PLACE && { collegeId: add('college', college) }),
      ...(values.hallId === NEW_PLACE && { hallId: add('hall', hall) }),
    }),
  };
}

/** For the preview: who each row is, and what it would fill in. It changes nothing. */
export function matchRows(e: core.RequestEvent): void {
  const { rows } = readImport(e, MOST_ROWS_MATCHED);
  const { entryOf } = openLists(e.app, false);
  e.json(200, { matches: rows.map((row) => findMatch(e, entryOf(row))?.match ?? null) });
}

/** It never replaces a value, so sending a batch again adds nobody, changes nothing and invites nobody twice. */
export function importMembers(e: core.RequestEvent): void {
  const { rows, invite, fill, offerPlaces } = readImport(e, IMPORT_BATCH);
  const inviting = invite && readServices(e.app).mail;
  const result = { added: 0, filled: 0, mailed: false };
  inTransaction(e, (tx) => {
    const { entryOf, withPlaces } = openLists(tx, offerPlaces);
    for (const row of rows) {
      const entry = entryOf(row);
      const known = findMatch(e, entry);
      if (known && !(fill && known.match.fills.length > 0)) continue;
      const values = withPlaces(known?.blanks ?? entry, row);
      if (known) {
        const { member } = known;
        if (values.email) handOverAccount(e, member, 'email');
        setValues(member, values);
        tx.save(member);
        const what = values.email ? `Gave “${known.match.name}” an email` : 'Filled in a member’s blanks';
        audit(tx, e, ['member', `${what}, by an import`, member.id]);
      } else {
        // No name, which would outlive the account. The record shows it from the id.
        audit(tx, e, ['member', 'Added a member, by an import', createMember(tx, values).id]);
      }
      if (inviting && values.email) inviteInTurn(tx, values.email, row.name);
      result[known ? 'filled' : 'added']++;
    }
    result.mailed = inviting && laneIsClear(tx, 'invitation');
    if (result.added > 0) audit(tx, e, ['member', `Imported ${counted(result.added, 'member')}`]);
    if (result.filled > 0)
      audit(tx, e, ['member', `Filled in blanks of ${counted(result.filled, 'member')}, by an import`]);
  });
  sendQueuedMailSoon(e.app);
  e.json(200, { ...result, known: rows.length - result.added });
}
