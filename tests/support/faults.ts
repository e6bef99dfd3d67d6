import { bypass, HttpResponse, http } from 'msw';
import { setupServer } from 'msw/node';
import { afterAll, afterEach } from 'vitest';

/** PocketBase 0.42's answer to a dead token, on any route. */
export const BARE_401 = { status: 401, message: 'The request requires valid record authorization token.', data: {} };

/** For a stand-in's answer that is to pass for our server's. */
export const OURS = { 'X-Jamaa': '1' };

/** What a bad network can do to a request, in front of the real server. */
export const FAULTS = {
  'no network': () => HttpResponse.error(),
  'a Wi-Fi portal': () => HttpResponse.html('<h1>Campus Wi-Fi</h1>'),
  'a portal that speaks JSON': () => HttpResponse.json({ status: 'ok' }),
  'a portal that answers 401': () => HttpResponse.json({ message: 'Log in to the Wi-Fi' }, { status: 401 }),
  'a portal whose 401 looks like PocketBase’s': () => HttpResponse.json(BARE_401, { status: 401 }),
  'a broken gateway': () => new HttpResponse('Bad Gateway', { status: 502 }),
  "someone else's answer": () => HttpResponse.json({ id: 'someoneelseswrt', outcome: 'received' }),
  async 'a lost reply'({ request }) {
    await fetch(bypass(request));
    return HttpResponse.error();
  },
  async 'a reply cut short'({ request }) {
    const text = await (await fetch(bypass(request))).text();
    return new HttpResponse(text.slice(0, -5), { headers: { 'Content-Type': 'application/json' } });
  },
};

export function networkFaults() {
  const network = setupServer();
  network.listen({ onUnhandledRequest: 'bypass' });
  afterEach(() => network.resetHandlers());
  afterAll(() => network.close());
  return {
    /** Lets `resolver` answer the next request to `path`. */
    once: (path, resolver) => network.use(http.all(`*${path}`, resolver, { once: true })),
  };
}
