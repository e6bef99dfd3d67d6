import { checkDetails } from '@/domain/translations/details';
import { DETAILS } from '@/domain/translations/translation';
import { checkedWith, type Invariant } from '../core/records/invariants';
import type { ServerPart } from '../core/server-part';
import { rejectProblems, setValues, valuesOf } from '../core/support/records';
import { measureText } from './publish';

export { deleteFiles, receiveFile, serveFile } from './files';
export { publish } from './publish';

/** From the dashboard too, a record needs its whole text, and what came with that text never changes. */
const matchesItsText: Invariant<'translations'> = (record, app) => {
  if (record.isNew()) {
    setValues(record, { ...measureText(app, record.id), firstId: record.getString('firstId') || record.id });
    return;
  }
  const fixed = { header: '', firstId: '', digest: '', bytes: [] as number[] };
  const [before, now] = [valuesOf(record.original(), fixed), valuesOf(record, fixed)];
  // The dashboard's form sends each line break back as CR LF.
  now.header = now.header.replace(/\r\n/g, '\n') === before.header ? before.header : now.header;
  record.set('header', now.header);
  for (const field of Object.keys(fixed) as (keyof typeof fixed)[])
    if (String(before[field]) !== String(now[field]))
      rejectProblems({ [field]: 'This stays as it came with the text.' });
};

export const server: ServerPart<'translations'> = {
  invariants: { translations: [checkedWith(DETAILS, checkDetails), matchesItsText] },
};
