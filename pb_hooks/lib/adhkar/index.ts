import { checkCorrection, checkText, TEXT_LIMITS } from '@/domain/adhkar/check-text';
import { CORRECTION, TEXT } from '@/domain/adhkar/text';
import { shippedText } from '@/domain/adhkar/texts';
import { checkedWith } from '../core/records/invariants';
import type { ServerPart } from '../core/server-part';
import { type Row, recordOf, rejectProblems } from '../core/support/records';
import { select } from '../core/support/sql';

const FIXED = 'This text came with the app. Only its English can be corrected.';

function nameShipped(record: Row<'homeTexts'>): void {
  const shipped = shippedText(record.id);
  if (!shipped) throw new BadRequestError('The home page has two hadith. Add others to the texts.');
  // For the audit log. The morning and the evening wording of a dhikr share a title.
  const isOfOneSet = shipped.section === 'morning' || shipped.section === 'evening';
  record.set('title', isOfOneSet ? `${shipped.title} (${shipped.section})` : shipped.title);
}

function checkShipped(record: Row<'homeTexts'>, app: core.App): void {
  nameShipped(record);
  checkedWith<'homeTexts', typeof CORRECTION>(CORRECTION, checkCorrection)(record, app);
  record.set('edited', record.getString('english') !== '' || record.getString('reviewed') !== '');
}

function checkAdded(record: Row<'texts'>, app: core.App): void {
  checkedWith<'texts', typeof TEXT>(TEXT, checkText)(record, app);
  record.set('edited', true);
  if (!record.isNew()) return;
  const added = select(app, { id: '' }, "SELECT id FROM texts WHERE arabic != ''").length;
  if (added >= TEXT_LIMITS.added)
    throw new BadRequestError(`At most ${TEXT_LIMITS.added} texts can be added. Delete one first.`);
}

function checkAnyText(record: Row<'texts'>, app: core.App): void {
  if (!shippedText(record.id)) {
    checkAdded(record, app);
    return;
  }
  const fixed = (field: 'section' | 'arabic' | 'source') => (record.getString(field) ? FIXED : undefined);
  rejectProblems({
    section: fixed('section'),
    arabic: fixed('arabic'),
    source: fixed('source'),
    times: record.getInt('times') ? FIXED : undefined,
  });
  // A shipped text uses only the fields that both collections have.
  checkShipped(record as unknown as Row<'homeTexts'>, app);
}

export const server: ServerPart<'adhkar'> = { invariants: { texts: [checkAnyText], homeTexts: [checkShipped] } };

export function keepShipped(e: core.RecordEvent): void {
  if (shippedText(recordOf(e, 'texts').id)) throw new BadRequestError(FIXED);
  e.next();
}
