import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '@/domain/settings/settings';
import { IqamaEditor } from './iqama-editor';
import { prayerStart, readPrayerForm } from './prayer-values';

function firstRemoveButton(days: string[]) {
  const value = days.map((from) => ({ from, Fajr: '+20' }));
  const reading = readPrayerForm(prayerStart(DEFAULT_SETTINGS), DEFAULT_SETTINGS);
  const html = renderToStaticMarkup(createElement(IqamaEditor, { value, reading, error: undefined, onChange() {} }));
  return /aria-label="(Remove [^"]*)"/.exec(html)[1];
}

// The next period takes over the same button, so only its words can tell the guard against double taps.
test('removing a period changes the words of the button under the finger', () => {
  expect(firstRemoveButton(['2027-02-01'])).not.toBe(firstRemoveButton(['2027-01-01', '2027-02-01']));
});
