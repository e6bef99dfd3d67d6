import { MINUTE } from '@/domain/core/calendar';
import { oneLine } from '@/domain/core/checks';
import { isObject } from '@/domain/core/fields';
import { VERSE_COUNT } from '@/domain/quran/verses';
import { tryLock } from '../core/support/jobs';
import { present } from '../core/support/records';
import { readSettings } from '../core/support/settings';
import { execute, select } from '../core/support/sql';

export { server } from './reading';

const EDITION = 'en.asad';
const SECONDS_TO_ANSWER = 4;
const PAUSE_AFTER_FAILURE = 5 * MINUTE;
/** The service allows 10 requests a second. */
const PAUSE_AFTER_SUCCESS = 120;
const NOT_BEFORE = 'jamaa.verses.notBefore';

function askService(verse: number): string {
  const service = ($os.getenv('VERSE_SERVICE_URL') || 'https://api.alquran.cloud').replace(/\/$/, '');
  const { statusCode, json } = $http.send({
    url: `${service}/v1/ayah/${verse}/${EDITION}`,
    timeout: SECONDS_TO_ANSWER,
  });
  const data: unknown = statusCode === 200 && json?.data;
  // For an edition that it does not know, the service answers 200 with the Arabic.
  if (!isObject(data) || !isObject(data.edition) || data.edition.identifier !== EDITION || data.number !== verse) {
    throw new Error(`The answer (HTTP ${statusCode}) was not ${EDITION} for verse ${verse}.`);
  }
  const text = typeof data.text === 'string' ? oneLine(data.text.replace(/\u00ad/g, '')) : '';
  if (!text || text.length > 10_000) throw new Error(`The answer for verse ${verse} has no usable text.`);
  return text;
}

const keptVerse = (app: core.App, verse: number): string | undefined =>
  select(app, { text: '' }, 'SELECT text FROM _jamaa_translations WHERE verse = {:verse}', { verse })[0]?.text;

/** One request to the verse service at a time. Other callers get null meanwhile, and show the shipped translation. */
function fetchAndKeep(app: core.App, verse: number): string | null {
  // The lock is taken for the long pause, which is shortened below only on success.
  if (!tryLock(app, NOT_BEFORE, PAUSE_AFTER_FAILURE)) return null;
  try {
    // Another request may have fetched it since this one looked.
    const text = keptVerse(app, verse) ?? askService(verse);
    execute(app, 'INSERT OR IGNORE INTO _jamaa_translations VALUES ({:verse}, {:text})', { verse, text });
    app.store().set(NOT_BEFORE, Date.now() + PAUSE_AFTER_SUCCESS);
    return text;
  } catch (error) {
    app.logger().warn('The verse service failed, and is left alone for a while', 'error', String(error));
    return null;
  }
}

/** `text` is null when there is none to be had, which is no error: the phone has a translation of its own. */
export function serveTranslation(e: core.RequestEvent): void {
  const verse = Number(present(e.request).pathValue('verse'));
  if (!Number.isInteger(verse) || verse < 1 || verse > VERSE_COUNT)
    throw new NotFoundError(`A verse is a number from 1 to ${VERSE_COUNT}.`);
  const text = readSettings(e.app).shippedTranslationOnly
    ? null
    : (keptVerse(e.app, verse) ?? fetchAndKeep(e.app, verse));
  e.json(200, { verse, edition: EDITION, text });
}
