import { createServer } from 'node:http';

/** A stand-in for api.alquran.cloud on loopback. Set `mode` to make it misbehave. */
export async function startVerseService() {
  const held = [];
  const http = createServer((request, response) => {
    const number = Number(request.url.match(/^\/v1\/ayah\/(\d+)\/en\.asad$/)?.[1]);
    service.asked.push(number);
    const answer = (status, data) =>
      response.writeHead(status, { 'Content-Type': 'application/json' }).end(JSON.stringify({ code: status, data }));
    const verse = {
      number,
      text: `Stand\u00ad-in trans\u00adlation of verse ${number}.`,
      edition: { identifier: 'en.asad' },
    };
    const modes = {
      well: () => answer(200, verse),
      slow: () => held.push(modes.well),
      down: () => response.destroy(),
      'rate-limited': () => answer(429, 'Too many requests'),
      'not found': () => answer(404, 'Please specify an Ayah number'),
      'in another edition': () => answer(200, { ...verse, edition: { identifier: 'quran-simple' } }),
      'with another verse': () => answer(200, { ...verse, number: number + 1 }),
      'with no text': () => answer(200, { ...verse, text: 7 }),
      'with a web page': () => response.end('<h1>Maintenance</h1>'),
    };
    modes[service.mode]();
  });
  await new Promise((resolve) => http.listen(0, '127.0.0.1', resolve));
  const service = {
    mode: 'well',
    asked: [],
    env: { VERSE_SERVICE_URL: `http://127.0.0.1:${http.address().port}` },
    /** Answers the requests that `slow` has been holding. */
    release: () => held.splice(0).map((answer) => answer()),
    close() {
      http.closeAllConnections();
      return new Promise((resolve) => http.close(resolve));
    },
  };
  return service;
}
