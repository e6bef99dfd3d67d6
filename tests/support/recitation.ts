import { RECITATION_HOST } from '../../src/domain/quran/verses';

/** A WAV file of silence: 8,000 samples a second, of one byte each. */
function silence(seconds) {
  const file = Buffer.alloc(44 + 8000 * seconds, 128);
  file.write('RIFF....WAVEfmt ');
  file.write('data', 36);
  const fields = { 4: file.length - 8, 16: 16, 20: 0x10001, 24: 8000, 28: 8000, 32: 0x80001, 40: file.length - 44 };
  for (const [at, value] of Object.entries(fields)) file.writeUInt32LE(value, Number(at));
  return file;
}

/** Stands in for the recitation's host. `asked` lists the recordings by number, and those in `failing` get no answer. */
export async function standInForRecitation(scope, seconds = 0.1) {
  const host = { asked: [], failing: [] };
  const body = silence(seconds);
  await scope.route(`${RECITATION_HOST}/**`, (route) => {
    const number = Number(/\/64\/ar\.alafasy\/(\d+)\.mp3$/.exec(route.request().url())[1]);
    host.asked.push(number);
    if (host.failing.includes(number)) return route.abort();
    // With no help from the browser's cache, so that a repeat which asks again is seen.
    const headers = { 'content-type': 'audio/wav', 'accept-ranges': 'bytes', 'cache-control': 'no-store' };
    return route.fulfill({ body, headers });
  });
  return host;
}
