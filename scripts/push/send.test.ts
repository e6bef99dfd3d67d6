import { spawn } from 'node:child_process';
import { createECDH, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { inProject } from '../support/paths';

function run(task, input = {}) {
  const child = spawn(process.execPath, [inProject('pb_hooks/bundle/send-push.mjs'), task]);
  child.stdin.end(JSON.stringify(input));
  return json(child.stdout);
}
const vapid = { ...(await run('keys')), subject: 'mailto:committee@example.org' };

/** The outcomes of one batch, with a push for each path of a service that answers by `handler`. */
async function sendTo(paths, handler) {
  const service = createServer(handler);
  await once(service.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void service.close().closeAllConnections());
  const pushes = paths.map((path) => ({
    endpoint: `http://127.0.0.1:${service.address().port}${path}`,
    p256dh: createECDH('prime256v1').generateKeys('base64url'),
    auth: randomBytes(16).toString('base64url'),
    payload: 'Salaam',
    expires: Date.now(),
  }));
  return run('send', { vapid, pushes });
}

test('a redirect is not followed', async () => {
  const outcomes = await sendTo(['/moved'], ({ url }, reply) =>
    reply.writeHead(url === '/moved' ? 307 : 201, { Location: '/elsewhere' }).end(),
  );
  expect(outcomes).toMatchObject([{ status: 307 }]);
});

test('a push whose connection breaks or stays silent has no status, and the rest of its batch goes', async () => {
  const outcomes = await sendTo(['/broken', '/silent', '/well'], ({ url }, reply) => {
    if (url === '/broken') reply.destroy();
    if (url === '/well') reply.writeHead(201).end();
  });
  expect(outcomes.map(({ status }) => status)).toEqual([0, 0, 201]);
});
