import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { inProject } from '../../scripts/support/paths';
import { sharedServer } from '../support/shared-server';

const server = await sharedServer();
const script = `/assets/${readdirSync(inProject('dist/current/assets')).find((name) => /^react-.*\.js$/.test(name))}`;

test('pages are compressed, under a policy with no unsafe source and no other host but the recitation’s', async () => {
  const { status, headers } = await server.call('/events/anything');
  expect([status, headers.get('Content-Encoding')]).toEqual([200, 'gzip']);
  const policy = headers.get('Content-Security-Policy');
  expect(policy).toMatch(/script-src 'self' 'sha256-.*style-src 'self' 'sha256-.*frame-ancestors 'none'/);
  expect(policy).not.toMatch(/unsafe|\*/);
  expect(policy.match(/\S+ http[^;]+/g)).toEqual(['media-src https://cdn.islamic.network']);
  expect((await server.call('/_/')).headers.get('Content-Security-Policy')).not.toBe(policy);
});

test.each([
  ['br, gzip', 'br'],
  ['gzip', 'gzip'],
  ['br;q=0, gzip', 'gzip'],
  ['identity', null],
])('a browser that accepts "%s" gets scripts as %s, to keep for good', async (accepted, encoding) => {
  const { headers, text } = await server.call(script, { headers: { 'Accept-Encoding': accepted } });
  expect(headers.get('Content-Encoding')).toBe(encoding);
  expect(headers.get('Cache-Control')).toContain('immutable');
  expect(headers.get('Content-Type')).toContain('text/javascript');
  expect(text).toContain('useSyncExternalStore');
});

test.each(['/', '/index.html', '/sw.js', '/manifest.webmanifest'])('%s answers 304 while unchanged', async (path) => {
  const { headers } = await server.call(path);
  expect(headers.get('Cache-Control')).toBe('no-cache');
  expect((await server.call(path, { headers: { 'If-None-Match': headers.get('ETag') } })).status).toBe(304);
});

test.each(['/assets/gone-1234.js', '/assets/', '/assets/..%2Fbuild.json', '/build.json', '/api/nothing', '/notes.pdf'])(
  '%s is a 404, not the app',
  async (path) => {
    expect((await server.call(path)).status).toBe(404);
  },
);

test('settings reach the page and the manifest with no rebuild, as text', async () => {
  const before = (await server.call('/')).headers.get('ETag');
  const name = `</script><b>"$&" __SITE_DESCRIPTION__`;
  await server.setSettings({ name, purpose: '"><script>alert(1)</script>' });
  const { status, text } = await server.call('/', { headers: { 'If-None-Match': before } });
  expect(status).toBe(200);
  expect(text).not.toMatch(/<b>|<script>alert/);
  expect(JSON.parse(text.match(/id="site">(.*?)<\/script>/)[1]).settings.name).toBe(name);
  expect((await server.call('/manifest.webmanifest')).body.name).toBe(name);
});

test('a share that no worker took leads to the paste screen, without its text', async () => {
  const { action, method, params } = (await server.call('/manifest.webmanifest')).body.share_target;
  const body = new FormData();
  body.set(params.text, 'Secret Code: 738214');
  const { status, headers } = await fetch(server.address + action, { method, body, redirect: 'manual' });
  expect([status, headers.get('Location')]).toEqual([303, '/admin/money/paste?from=share']);
});

test('the manifest has maskable icons, screenshots and shortcuts, and every file that it names is served', async () => {
  const { body, headers } = await server.call('/manifest.webmanifest');
  expect(headers.get('Content-Type')).toContain('application/manifest+json');
  expect(body.icons.filter(({ purpose }) => purpose === 'maskable').map(({ sizes }) => sizes)).toEqual([
    '192x192',
    '512x512',
  ]);
  expect(new Set(body.screenshots.map(({ form_factor }) => form_factor))).toEqual(new Set(['narrow', 'wide']));
  expect(body.shortcuts.map(({ url }) => url)).toContain('/prayer-times');
  for (const { src, type } of [...body.icons, ...body.screenshots])
    expect((await server.call(src)).headers.get('Content-Type')).toBe(type);
});

test.runIf(readFileSync(process.env.POCKETBASE_BIN).includes('/api/ow/'))(
  "the third party's own routes are closed",
  async () => {
    expect((await server.call('/api/ow/v1/default/runs', { as: server.superuser })).status).toBe(404);
  },
);
