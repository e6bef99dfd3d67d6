import { Agent, request } from 'node:http';
import { cursorAfterSignal, pullJitter } from '../../../src/domain/core/protocol';
import { anEvent } from '../../support/server';
import { medians, report, sleep, until } from '../measure';
import { filledServer } from '../seed';
import { reportPeakMemory, restart } from '../usage';

const PHONES = 1000;

/** One member's phone as the server sees it: a realtime connection, and a pull of its own for each signal, in its turn. */
async function connect(server, { id, token, cursor }) {
  const agent = new Agent({ keepAlive: true });
  const open = (path, body) =>
    new Promise((resolve, reject) => {
      const headers = { Authorization: token, 'Content-Type': 'application/json' };
      request(server.address + path, { agent, headers, method: body ? 'POST' : 'GET' }, resolve)
        .on('error', reject)
        .end(JSON.stringify(body));
    });
  const read = async (...call) => (await (await open(...call)).toArray()).join('');
  const phone = { got: new Map(), pulling: Promise.resolve(), close: () => agent.destroy() };
  const note = ({ id }) => phone.got.has(id) || phone.got.set(id, performance.now());
  async function pull() {
    const reply = JSON.parse(await read(`/api/jamaa/pull?cursor=${cursor}`));
    cursor = reply.cursor;
    reply.changes.forEach(note);
  }
  const stream = (await open('/api/realtime')).on('error', () => undefined);
  const [, clientId] = /"clientId":"(\w+)"/.exec(await new Promise((resolve) => stream.once('data', resolve)));
  stream.on('data', (chunk) => {
    const [, data] = /data:(.*)/.exec(chunk) ?? [];
    const { listeners, news } = JSON.parse(data).record;
    if (news && cursorAfterSignal(cursor, news)) note(news.change);
    phone.pulling = phone.pulling.then(() => sleep(pullJitter(listeners))).then(pull);
  });
  await read('/api/realtime', { clientId, subscriptions: ['signals/members00000000', `signals/${id}`] });
  await pull();
  return phone;
}

export default async function crowd() {
  const server = await filledServer(1);
  await restart(server);
  let reply = { cursor: '', more: true };
  while (reply.more) reply = await server.pull(server.admin, reply.cursor);
  const phones = [];
  try {
    for (const { id } of (await server.admin.collection('members').getList(1, PHONES)).items) {
      const { token } = (await server.superuser.collection('users').impersonate(id, 3600)).authStore;
      phones.push(await connect(server, { id, token, cursor: reply.cursor.replace(server.admin.id, id) }));
    }
    const { seconds } = await medians(async () => {
      const began = performance.now();
      const { id } = await server.admin.collection('events').create(anEvent());
      await until(() => phones.every(({ got }) => got.has(id)));
      await Promise.all(phones.map(({ pulling }) => pulling));
      return { seconds: (Math.max(...phones.map(({ got }) => got.get(id))) - began) / 1000 };
    });
    report('One event to 1,000 connected phones', `${seconds.toFixed(1)} s`, '3 s', seconds <= 3);
    reportPeakMemory(server, 'Peak memory meanwhile');
  } finally {
    for (const phone of phones) phone.close();
  }
}
