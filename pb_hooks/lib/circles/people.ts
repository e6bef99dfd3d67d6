import { CIRCLE_PERSON, type CirclePeople } from '@/domain/circles/circle';
import { oneLine } from '@/domain/core/checks';
import { asStoredNumbers } from '@/domain/core/search';
import { requireMember } from '../core/access/rights';
import { present } from '../core/support/records';
import { urlOf } from '../core/support/requests';
import { select, selectText } from '../core/support/sql';
import { leadOf } from './leads';

const PAGE = 20;

const MATCHING = `FROM circleMembers JOIN users ON users.id = userId
  WHERE circle = {:circle} AND state = {:state} AND userId != {:lead} AND instr(lower(name || ' ' || phone), lower({:q}))`;

/** For the circle's lead alone: those who ask, longest waiting first, or with `?state=approved` its members. */
export function listPeople(e: core.RequestEvent): void {
  const [lead, circle] = [requireMember(e).id, present(e.request).pathValue('circle')];
  if (leadOf(e.app, circle)?.getString('userId') !== lead) throw new ForbiddenError('You do not lead this circle.');
  const query = urlOf(e).query();
  const state = query.get('state') === 'approved' ? 'approved' : 'asked';
  const params = { circle, lead, state, q: asStoredNumbers(oneLine(query.get('q'))) };
  const count = (values = {}): number =>
    Number(selectText(e.app, `SELECT COUNT(*) ${MATCHING}`, { ...params, ...values }));

  const pages = Math.max(1, Math.ceil(count() / PAGE));
  const page = Math.min(pages, Math.max(1, Math.floor(Number(query.get('page'))) || 1));
  const sql = `SELECT users.id, name, phone, note, circleMembers.created ${MATCHING}
    ORDER BY ${state === 'asked' ? 'circleMembers.created' : 'name COLLATE NOCASE'}, users.id
    LIMIT ${PAGE} OFFSET ${(page - 1) * PAGE}`;
  const counts = { asked: count({ state: 'asked', q: '' }), approved: count({ state: 'approved', q: '' }) };
  e.response.header().set('Cache-Control', 'no-store');
  e.json(200, { items: select(e.app, CIRCLE_PERSON, sql, params), page, pages, counts } satisfies CirclePeople);
}
