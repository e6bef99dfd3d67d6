import { expect, test } from 'vitest';
import { pushServiceOf, wordPush } from './push';

const at = (time) => Date.parse(`2027-01-01T${time}+03:00`);
const DHUHR = {
  title: 'Dhuhr at 12:53',
  body: 'Iqama 13:10',
  due: { at: at('12:53'), staleAt: at('13:08'), staleTitle: 'Dhuhr was at 12:53' },
};

test.each([
  ['12:43', 'Dhuhr at 12:53', 'In 10 min · Iqama 13:10'],
  ['12:50', 'Dhuhr at 12:53', 'In 3 min · Iqama 13:10'],
  ['12:55', 'Dhuhr at 12:53', 'Iqama 13:10'],
  ['20:10', 'Dhuhr was at 12:53', 'This reminder arrived late.'],
])('a Dhuhr reminder delivered at %s reads “%s”', (time, title, body) => {
  expect(wordPush(DHUHR, at(time))).toMatchObject({ title, body });
});

test.each([
  ['https://fcm.googleapis.com/fcm/send/a:b-c', true],
  ['https://updates.push.services.mozilla.com/wpush/v2/a', true],
  ['https://web.push.apple.com/a', true],
  ['https://wns2-par02p.notify.windows.com/w/?token=a%2b', true],
  ['http://fcm.googleapis.com/a', false],
  ['https://fcm.googleapis.com:8443/a', false],
  ['https://fcm.googleapis.com.example.org/a', false],
  ['https://fcm.googleapis.com@example.org/a', false],
  ['https://example.org/.push.apple.com/a', false],
  ['https://notpush.apple.com/a', false],
  ['https://fcm.googleapis.com/a\nHost: b', false],
])('%j is a known push service: %s', (endpoint, known) => {
  expect(pushServiceOf(endpoint, '') !== undefined).toBe(known);
  expect(pushServiceOf(endpoint, 'http://127.0.0.1:1')).toBeUndefined();
});
