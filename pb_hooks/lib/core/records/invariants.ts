import { tidyEmail } from '@/domain/account/person';
import { ANNOUNCEMENT, checkAnnouncement } from '@/domain/announcements/announcement';
import { type Checked, oneLine, required } from '@/domain/core/checks';
import type { Fields } from '@/domain/core/fields';
import { LIMITS } from '@/domain/core/limits';
import { phoneProblem, tidyPhone } from '@/domain/core/phone';
import { checkEvent, EVENT_DETAILS } from '@/domain/events/event';
import { checkQuiz, QUIZ_DETAILS } from '@/domain/quiz/quiz';
import { checkResource, RESOURCE_DETAILS } from '@/domain/resources/resource';
import { checkSettings } from '@/domain/settings/check-settings';
import { DEFAULT_SETTINGS, SETTINGS_ID } from '@/domain/settings/settings';
import { checkProduct, PRODUCT_DETAILS } from '@/domain/shop/product';
import { keepLastAdmin } from '../../members/last-admin';
import { gatheringsInTime, readableIqama } from '../../prayer/check-settings';
import { keepOrderAsSold, recordOrderChange } from '../../shop/invariants';
import { productPicturesMatch } from '../../shop/products';
import { rejectProblems, setValues, valuesOf } from '../support/records';

type Invariant = (record: core.Record, app: core.App) => void;

/** Runs the same check as the phone's form, and stores the values as it tidies them. */
function passes<F extends Fields>(fields: F, check: (typed: F) => Checked<F>): Invariant {
  return (record) => {
    const typed = valuesOf(record, fields);
    const { values, problems } = check(typed);
    rejectProblems(problems);
    // Only what was tidied: setting a file field to its own name would drop an upload.
    setValues(record, Object.fromEntries(Object.entries(values).filter(([name, value]) => value !== typed[name])));
  };
}

const person: Invariant = (record) => {
  const name = oneLine(record.getString('name'));
  const phone = tidyPhone(record.getString('phone'));
  // Google gives no phone number, and the dashboard need not; but one that is there stays.
  const needsPhone = phone || record.original().getString('phone');
  rejectProblems({ name: required('Name', name, LIMITS.name), phone: needsPhone && phoneProblem(phone) });
  setValues(record, { name, phone, email: tidyEmail(record.email()) });
};

const anAdminStays: Invariant = (record, app) => {
  if (record.getString('role') !== 'admin') keepLastAdmin(app, record);
};

const theOnlySettings: Invariant = (record) => {
  if (record.id !== SETTINGS_ID) throw new BadRequestError('There is one settings record. Edit that one.');
};

const realTimeZone: Invariant = (record) => {
  const zone = record.getString('timeZone');
  // An unknown name comes back as UTC. So does every name on a system with no zone database, hence the probe.
  const known = (name: string): boolean => new Timezone(name).string() === name;
  const wellFormed = /^(UTC|[A-Z][A-Za-z]+(\/[A-Za-z0-9_+-]+)+)$/.test(zone);
  if (wellFormed && (known(zone) || !known(DEFAULT_SETTINGS.timeZone))) return;
  rejectProblems({ timeZone: 'The time zone must be a name such as Africa/Kampala.' });
};

/** A picture replaced in the dashboard must not keep the small version of the one before. */
function madeFrom(picture: string, version: string): Invariant {
  return (record) => {
    const replaced = record.getUnsavedFiles(picture).length > 0;
    const cameWithVersion = record.getUnsavedFiles(version).length > 0;
    if (replaced ? !cameWithVersion : !record.getString(picture)) record.set(version, '');
  };
}
const smallPictureMatches = madeFrom('image', 'imageSmall');

function fixed(...fields: string[]): Invariant {
  return (record) => {
    const changed = record.isNew()
      ? []
      : fields.filter((field) => record.getString(field) !== record.original().getString(field));
    rejectProblems(Object.fromEntries(changed.map((field) => [field, 'This stays as the member sent it.'])));
  };
}

const anEvent: Invariant = (record, app) => {
  passes(EVENT_DETAILS, (typed) => checkEvent(typed, record.original().getString('repeatUntil')))(record, app);
};

const fileOrLink: Invariant = (record, app) => {
  const [upload] = record.getUnsavedFiles('file');
  const hasFile = Boolean(upload ?? record.getString('file'));
  passes(RESOURCE_DETAILS, (typed) => checkResource(typed, hasFile))(record, app);
  record.set('size', upload?.size ?? (hasFile ? record.original().getInt('size') : 0));
};

/** What holds for each collection whoever writes: the app, another client or the dashboard. */
export const INVARIANTS: Partial<Record<string, Invariant[]>> = {
  users: [person, anAdminStays],
  settings: [
    theOnlySettings,
    readableIqama,
    passes(DEFAULT_SETTINGS, checkSettings),
    realTimeZone,
    gatheringsInTime,
    madeFrom('logo', 'logoMaskable'),
    madeFrom('banner', 'bannerSmall'),
  ],
  events: [anEvent, smallPictureMatches],
  rsvps: [fixed('event', 'userId')],
  announcements: [passes(ANNOUNCEMENT, checkAnnouncement)],
  gallery: [smallPictureMatches],
  resources: [fileOrLink, smallPictureMatches],
  messages: [fixed('name', 'email', 'message', 'userId', 'writeId')],
  quizzes: [passes(QUIZ_DETAILS, checkQuiz)],
  supporters: [smallPictureMatches],
  products: [passes(PRODUCT_DETAILS, checkProduct), productPicturesMatch],
  orders: [keepOrderAsSold, recordOrderChange],
};
