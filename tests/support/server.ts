import { randomUUID } from 'node:crypto';
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import PocketBase, { BaseAuthStore } from 'pocketbase';
import { readConfig } from '../../scripts/server/config';
import { launch } from '../../scripts/server/launch';
import { inProject } from '../../scripts/support/paths';
import { addDays } from '../../src/domain/core/calendar';
import { lightFetch } from './light-fetch';
import { freePort } from './ports';

export const PASSWORD = process.env.TEST_PASSWORD ?? randomUUID();
export const ADMIN_EMAIL = 'admin@example.org';

/** A new folder. In a test it is inside the run's own, which `global-setup.ts` removes at the end. */
export const scratch = () => mkdtempSync(join(process.env.TEST_FOLDER ?? tmpdir(), 'jamaa-test-'));
export const newId = () => randomUUID().replaceAll('-', '').slice(0, 15);
export const picture = (name = 'dome') =>
  new File([readFileSync(inProject(`pb_hooks/sample/${name}.webp`))], `${name}.webp`, { type: 'image/webp' });

export const anEvent = (values = {}) => ({
  title: 'Quran circle',
  date: '2099-03-12',
  time: '17:30',
  location: 'Campus mosque',
  description: 'Bring a friend.',
  ...values,
});

export const aProduct = (values = {}) => ({
  name: 'White kanzu',
  price: 25000,
  category: 'Brother',
  sizes: ['S', 'M'],
  shortDesc: 'For Friday',
  longDesc: 'Cotton.',
  inStock: true,
  images: [picture('kanzu')],
  ...values,
});

export const anAnnouncement = (values = {}) => ({
  title: 'Water is off',
  text: 'Make wudu in your hall.',
  until: '2099-03-12',
  ...values,
});

export const PDF_PATH = inProject('pb_hooks/sample/twelve-hadith.pdf');
export const aResource = (values = {}) => ({
  title: 'Twelve hadith',
  description: 'Short ones.',
  file: new File([readFileSync(PDF_PATH)], 'hadith.pdf'),
  ...values,
});

/** Five questions, whose right answers are RIGHT. */
export const RIGHT = [0, 1, 2, 3, 0];
export const aQuiz = (values = {}) => ({
  title: 'Seerah',
  published: true,
  questions: RIGHT.map((answer, index) => ({
    question: `Question text ${index + 1}`,
    options: ['Makkah', 'Madinah', 'Taif', 'Badr'],
    marks: 1,
    answer,
    explanation: `Secret reason ${index + 1}`,
  })),
  ...values,
});

export const aLine = ({ id, name, price }, values = {}) => ({
  productId: id,
  name,
  price,
  size: 'M',
  quantity: 2,
  ...values,
});

/** Two of `product`, delivered: UGX 54,000 for the usual one. */
export const anOrder = (product, values = {}) => ({
  name: 'Amina',
  email: 'amina@example.org',
  phone: '0772123456',
  address: 'Mary Stuart Hall',
  note: '',
  handover: 'delivery',
  fee: 4000,
  paymentMethod: 'cash',
  lines: [aLine(product)],
  ...values,
});

/** Benchmarks keep to the `fetch` that their figures were taken with. */
const send = (url, options) => (process.env.TEST_FOLDER ? lightFetch : fetch)(url, options);

const unclosed = new Set();

/** Closes every server that this process started and has not closed. */
export const closeServers = () => Promise.all([...unclosed].map((server) => server.close()));

/**
 * A real PocketBase with our hooks, on a free loopback port. It starts from a copy of the site that `global-setup.ts`
 * migrated, or from an empty folder if it is `fresh`.
 */
export async function startServer(
  env = {},
  { dist = undefined, binary = process.env.POCKETBASE_BIN, fresh = false, hooks = undefined } = {},
) {
  if (!binary) throw new Error('Run the tests with `npm test`, which finds the server binary.');
  const folder = scratch();
  const dataDir = join(folder, 'data');
  const sites = fresh ? undefined : process.env.TEST_SITES;
  if (sites) cpSync(join(sites, env.SAMPLE_CONTENT ?? 'false'), dataDir, { recursive: true });
  const port = String(await freePort());
  const printed = [];
  let running;

  function client() {
    const pb = new PocketBase(server.address, new BaseAuthStore()).autoCancellation(false);
    pb.beforeSend = (url, options) => ({ url, options: { fetch: send, ...options } });
    return pb;
  }
  async function signIn(email, collection = 'users') {
    const pb = client();
    await pb.collection(collection).authWithPassword(email, PASSWORD);
    return Object.assign(pb, { id: pb.authStore.record.id, email, token: pb.authStore.token });
  }

  const server = {
    address: `http://127.0.0.1:${port}`,
    dataDir,
    printed,
    guest: client,
    signIn,
    admin: undefined,
    /** What the PocketBase dashboard signs in as. */
    superuser: undefined,
    async start(changes = {}) {
      const settings = {
        PORT: port,
        DATA_DIR: dataDir,
        SAMPLE_CONTENT: 'false',
        // An address of its own that answers 404, unless a test brings a stand-in.
        VERSE_SERVICE_URL: `${server.address}/api/no-verse-service`,
        PUSH_SERVICE_URL: server.address,
        RATE_LIMITS: 'false',
        ADMIN_EMAIL,
        ADMIN_PASSWORD: PASSWORD,
        // Go collects garbage as seldom as in production, where the rate limits bring this setting with them.
        GOGC: '300',
      };
      const config = readConfig({ ...settings, ...env, ...changes });
      const flags = hooks ? [`--hooksDir=${hooks}`] : [];
      if (process.env.TEST_FOLDER && config.env.RATE_LIMITS === 'false') {
        // A small heap is collected all the time, which is a good part of a short-lived server's work.
        config.env.GOGC = '800';
        // Once these engines are all busy, each hook makes one of its own and loads its bundles anew.
        flags.push('--hooksPool=32');
      }
      running = await launch(config, {
        binary,
        dist,
        flags,
        version: binary === process.env.POCKETBASE_BIN ? process.env.TEST_VERSION : undefined,
        print: (line) => printed.push(line),
      });
    },
    async signInStaff() {
      [server.admin, server.superuser] = await Promise.all([signIn(ADMIN_EMAIL), signIn(ADMIN_EMAIL, '_superusers')]);
    },
    stop: () => running.stop(),
    pid: () => running.pid,
    kill: () => process.kill(running.pid, 'SIGKILL') && running.ended,
    async close() {
      unclosed.delete(server);
      // Its data is thrown away, so it need not be closed in good order.
      await running?.stop('SIGKILL');
      rmSync(folder, { recursive: true, force: true });
    },
    /** Copies the data folder, and returns what puts that copy back. */
    async backUp() {
      const copy = join(folder, newId());
      await server.stop();
      cpSync(dataDir, copy, { recursive: true });
      await server.start();
      return async () => {
        await server.stop();
        rmSync(dataDir, { recursive: true });
        cpSync(copy, dataDir, { recursive: true });
        await server.start();
      };
    },
    async member(values = {}) {
      const details = { name: 'Amina', phone: '0772123456', email: `${newId()}@example.org`, ...values };
      await client()
        .collection('users')
        .create({ ...details, password: PASSWORD, passwordConfirm: PASSWORD });
      return signIn(details.email);
    },
    /** One of our own routes, as the admin. It throws what the server refuses. */
    ask: (path, body = undefined, method = 'POST') => server.admin.send(`/api/jamaa/${path}`, { method, body }),
    setRole: ({ id }, role) => server.ask(`members/${id}`, { role }, 'PATCH'),
    /** Gives a member just these permissions, by a post of their own. None ends it. */
    async grant({ id }, permissions) {
      const [posts, terms] = ['committeePosts', 'committeeTerms'].map((name) => server.superuser.collection(name));
      const [held] = await posts.getFullList({ filter: `id = "${id}"` });
      if (permissions.length === 0) return held && posts.delete(id);
      if (held) return posts.update(id, { permissions });
      await posts.create({ id, title: `Post ${id}`, permissions });
      const [firstDay, lastDay] = [-2, 300].map((days) => addDays(new Date().toISOString(), days));
      return terms.create({ post: id, userId: id, firstDay, lastDay });
    },
    /** Appoints a circle's lead, or with no member removes them. Returns the appointment. */
    async appoint(circle, member = undefined) {
      await server.ask(`circles/${circle}/lead`, { userId: member?.id ?? '' }, 'PUT');
      return (await server.admin.collection('circleLeads').getFullList({ filter: `circle = "${circle}"` }))[0];
    },
    /** Each member asks, and the lead approves. */
    async admit(circle, lead, ...members) {
      for (const member of members) {
        await server.write(member, 'circle.ask', { circle });
        const { status, text } = await server.write(lead, 'circle.decide', {
          circle,
          member: member.id,
          state: 'approved',
        });
        if (status !== 200) throw new Error(`The approval was answered ${status}: ${text}`);
      }
    },
    sql: (query) => server.superuser.send('/api/sql', { method: 'POST', body: { query } }),
    product: (values = {}) => server.admin.collection('products').create(aProduct(values)),
    setSettings: (values) => server.admin.collection('settings').update('associationmain', values),
    async call(path, { as = undefined, method = 'GET', body = undefined, headers = {} } = {}) {
      const raw = body === undefined || body instanceof FormData || typeof body === 'string';
      const response = await send(server.address + path, {
        method,
        headers: {
          ...(as && { Authorization: as.token }),
          ...(!raw && { 'Content-Type': 'application/json' }),
          ...headers,
        },
        body: raw ? body : JSON.stringify(body),
      });
      const text = await response.text();
      const isJson = response.headers.get('Content-Type')?.includes('json') && text;
      return { status: response.status, headers: response.headers, text, body: isJson ? JSON.parse(text) : undefined };
    },
    /** It throws if refused, since an error's body would pass any check that a pull lacks something. */
    async pull(as = undefined, cursor = '') {
      const { status, text, body } = await server.call(`/api/jamaa/pull?cursor=${cursor}`, { as });
      if (status !== 200) throw new Error(`The pull was answered ${status}: ${text}`);
      return body;
    },
    /** Places an order, and returns its record. */
    async order(as, product, values = {}) {
      const { body } = await server.write(as, 'order.place', anOrder(product, values));
      return as.collection('orders').getFirstListItem(`writeId = "${body.id}"`);
    },
    write(as, type, payload, { id = newId(), files = undefined, ...rest } = {}) {
      let body = { format: 1, owner: as.id, type, payload, ...rest };
      if (files) {
        const form = new FormData();
        form.set('write', JSON.stringify(body));
        for (const [name, file] of Object.entries(files)) form.set(name, file);
        body = form;
      }
      return server.call(`/api/jamaa/writes/${id}`, { as, method: 'PUT', body });
    },
  };
  unclosed.add(server);
  await server.start();
  await server.signInStaff();
  return server;
}
