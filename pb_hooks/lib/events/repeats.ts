import { addDays } from '@/domain/core/calendar';
import { changesFrom, pickFields } from '@/domain/core/merge';
import { endDateFrom } from '@/domain/events/end';
import { EVENT_DETAILS } from '@/domain/events/event';
import {
  findByFilter,
  type NewValues,
  newRecord,
  present,
  type Row,
  recordOf,
  setValues,
  valuesOf,
} from '../core/support/records';
import { asOneEdit } from './one-edit';

// The fields that all weeks of a series share. They also last as many days, each from its own date.
const {
  date: _date,
  endDate: _end,
  slot: _slot,
  cancelled: _cancelled,
  repeatUntil: _until,
  ...SHARED
} = EVENT_DETAILS;

const endLike = (event: Row<'events'>, date: string): string =>
  endDateFrom(valuesOf(event, { date: '', endDate: '' }), date);

function weeksOf(app: core.App, event: Row<'events'>): Row<'events'>[] {
  const series = event.getString('series');
  return series ? findByFilter(app, 'events', { filter: 'series = {:series}', sort: 'slot', params: { series } }) : [];
}

const isLaterThan =
  (event: Row<'events'>) =>
  (week: Row<'events'>): boolean =>
    week.getString('slot') > event.getString('slot');

/** Copies the pictures under the same file names, by which a phone knows that it has them already. */
function picturesOf(event: Row<'events'>, files: filesystem.System): NewValues<'events'> {
  const copy = (field: 'image' | 'imageSmall') => {
    const name = event.getString(field);
    return name && present(files.getReuploadableFile(`${event.baseFilesPath()}/${name}`, true));
  };
  return { image: copy('image'), imageSmall: copy('imageSmall') };
}

/** Drops the weeks past the new end, and adds copies of the last week beyond the old one. A deleted week stays deleted. */
function fitSeries(app: core.App, event: Row<'events'>, oldEnd: string, files: filesystem.System): void {
  const repeatUntil = event.getString('repeatUntil') || event.getString('slot');
  let last = event;
  for (const week of weeksOf(app, event)) {
    if (week.getString('slot') > repeatUntil && week.getString('date') > repeatUntil) app.delete(week);
    else {
      last = week;
      week.set('repeatUntil', repeatUntil);
      if (week.id !== event.id) app.saveNoValidate(week);
    }
  }
  const shared = { ...valuesOf(last, { ...SHARED, series: '' }), repeatUntil };
  for (let slot = addDays(last.getString('slot'), 7); slot <= repeatUntil; slot = addDays(slot, 7)) {
    const days = { slot, date: slot, endDate: endLike(last, slot) };
    if (slot > oldEnd) app.save(newRecord(app, 'events', { ...shared, ...picturesOf(last, files), ...days }));
  }
}

/**
 * Copies only the shared fields that this edit changed, so that a later week keeps its own edits. If it changed nothing
 * at all, the officer has saved again just to apply it to later weeks, so all shared fields are copied.
 */
function copyToLaterWeeks(app: core.App, event: Row<'events'>, before: Row<'events'>, files: filesystem.System): void {
  const fields = { ...EVENT_DETAILS, image: '' };
  const now = valuesOf(event, fields);
  const changes = changesFrom(valuesOf(before, fields), now);
  const copied = pickFields(Object.keys(changes).length > 0 ? changes : now, [...Object.keys(SHARED), 'image']);
  const copiesEnd = 'endTime' in copied || now.endDate !== endLike(before, now.date);
  if (Object.keys(copied).length === 0 && !copiesEnd) return;
  const { image, ...values } = copied;
  for (const week of weeksOf(app, event).filter(isLaterThan(event))) {
    const newPicture = image !== undefined && image !== week.getString('image');
    setValues(week, { ...values, ...(newPicture && picturesOf(event, files)) });
    if (copiesEnd) setValues(week, { endDate: endLike(event, week.getString('date')), endTime: now.endTime });
    app.save(week);
  }
}

/** The weeks share a title, a place and a picture, so one that was left open would give the others away. */
function moveAllWeeks(app: core.App, event: Row<'events'>): void {
  const circle = event.getString('circle');
  for (const week of weeksOf(app, event).filter((other) => other.getString('circle') !== circle)) {
    week.set('circle', circle);
    app.save(week);
  }
}

/** `andLater` in the body carries an edit on to the later weeks. */
export function saveWithRepeats(e: core.RecordRequestEvent): void {
  const event = recordOf(e, 'events');
  const before = event.original();
  const until = event.getString('repeatUntil').trim();
  const begins = !before.getString('series') && until !== '';
  if (!event.id) event.id = $security.randomStringWithAlphabet(15, 'abcdefghijklmnopqrstuvwxyz0123456789');
  setValues(
    event,
    begins ? { series: event.id, slot: event.getString('date').trim() } : valuesOf(before, { series: '', slot: '' }),
  );

  asOneEdit(e, (tx) => {
    e.next();
    if (!event.getString('series')) return;
    if (event.getString('circle') !== before.getString('circle')) moveAllWeeks(tx, event);
    const files = present(tx.newFilesystem());
    try {
      if (e.requestInfo().body.andLater === true) copyToLaterWeeks(tx, event, before, files);
      if (until !== before.getString('repeatUntil')) fitSeries(tx, event, before.getString('repeatUntil'), files);
    } finally {
      files.close();
    }
  });
}

/** `?andLater=true` takes the later weeks too. */
export function deleteWithRepeats(e: core.RecordRequestEvent): void {
  const event = recordOf(e, 'events');
  asOneEdit(e, (tx) => {
    if (e.requestInfo().query.andLater === 'true') {
      for (const week of weeksOf(tx, event)) {
        week.set('repeatUntil', addDays(event.getString('slot'), -7));
        if (isLaterThan(event)(week)) tx.delete(week);
        else if (week.id !== event.id) tx.saveNoValidate(week);
      }
    }
    e.next();
  });
}
