import { expect, test } from 'vitest';
import { dialsCodes, isWebView } from './browser';

const android = (mark) =>
  `Mozilla/5.0 (Linux; Android 13; TECNO BG6${mark}) AppleWebKit/537.36 Chrome/126.0.0.0 Mobile Safari/537.36`;
const iPhone = (app) =>
  `Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148${app}`;

test('another app’s web view is told from a browser, and from the installed app', () => {
  expect([android('; wv'), iPhone(' [FBAN/FBIOS;FBAV/470.0]')].map(isWebView)).toEqual([true, true]);
  expect([android(''), iPhone(' Safari/604.1'), iPhone('')].map(isWebView)).toEqual([false, false, false]);
});

test('Android dials a mobile money code from a link, and an iPhone does not', () => {
  expect([android(''), iPhone(' Safari/604.1')].map(dialsCodes)).toEqual([true, false]);
});
