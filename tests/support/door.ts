import { createHmac } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import encodeQR from 'qr';
import { ADMITTED } from '../../src/domain/door/admission';
import { doorPath } from '../../src/domain/door/routes';
import { newId } from './server';

export const hmacUnder = (key) => (text) => createHmac('sha256', key).update(text).digest('hex');

export const nameKeeper = (server, event, member, { as = server.admin, method = 'PUT' } = {}) =>
  server.call(doorPath(event.id, `keepers/${member.id}`), { as, method });

/** The payload of `door.admit`. */
export const anAdmission = (event, values = {}) => ({
  ...ADMITTED,
  ...{ id: newId(), event: event.id, holder: true, at: Date.now() },
  ...values,
});

export const reportOf = (server, event) => server.admin.send(doorPath(event.id, 'report'), {});

/**
 * Writes a film of a phone that shows `text` as a QR code, with a camera's grain. Returns the arguments that make
 * Chromium take it for its camera.
 */
export function cameraShowing(text, file) {
  const [width, height, scale] = [1280, 720, 7];
  const modules = encodeQR(text, 'raw', { border: 4 });
  const [left, top] = [width, height].map((side) => Math.round((side - modules.length * scale) / 2));
  const picture = Buffer.alloc(width * height * 1.5, 128);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const isDark = modules[Math.floor((y - top) / scale)]?.[Math.floor((x - left) / scale)];
      picture[y * width + x] = (isDark === undefined ? 90 : isDark ? 50 : 200) + ((x * 7919 + y * y * 104729) % 23);
    }
  }
  writeFileSync(file, Buffer.concat([Buffer.from(`YUV4MPEG2 W${width} H${height} F15:1 C420\nFRAME\n`), picture]));
  return [
    '--use-fake-ui-for-media-stream',
    '--use-fake-device-for-media-stream',
    `--use-file-for-fake-video-capture=${file}`,
  ];
}

/** Runs in the page. Whether the phone has all that a door needs with no network. */
export async function holdsDoor() {
  const held = [];
  for (const name of await caches.keys()) held.push(...(await (await caches.open(name)).keys()).map(({ url }) => url));
  return ['/doors/', '/door-screen-'].every((part) => held.some((url) => url.includes(part)));
}
