import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '@/domain/settings/settings';
import { confirmationToSave, placeDoubt } from './prayer-values';

const doubt = (longitude, timeZone) =>
  placeDoubt({ ...DEFAULT_SETTINGS, longitude, timeZone }, Date.parse('2027-07-01'));

test('a longitude with the wrong sign, or the latitude in its place, gets a warning', () => {
  expect(doubt(-32.58, 'Africa/Kampala')).toContain('midday falls at about 17:10 in Africa/Kampala');
  expect(doubt(0.35, 'Africa/Kampala')).toContain('14:58');
});

test.each([
  [32.58, 'Africa/Kampala'],
  [-3.7, 'Europe/Madrid'],
  [-171.8, 'Pacific/Apia'],
])('longitude %d in %s gets no warning', (longitude, timeZone) => {
  expect(doubt(longitude, timeZone)).toBeUndefined();
});

const confirmed = { ...DEFAULT_SETTINGS, methodConfirmed: true };

test('a new method can be confirmed in the same save', () => {
  const { values } = confirmationToSave({ ...confirmed, method: 'mwl' }, { method: 'mwl' }, confirmed);
  expect(values).toEqual({ methodConfirmed: true });
});

test('confirming does not vouch for a method that someone else chose meanwhile', () => {
  const { values } = confirmationToSave(confirmed, { methodConfirmed: true }, { ...DEFAULT_SETTINGS, method: 'mwl' });
  expect(values).toEqual({ methodConfirmed: false });
});
