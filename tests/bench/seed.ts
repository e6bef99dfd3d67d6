import { anEvent, aQuiz, picture, RIGHT, startServer } from '../support/server';

const USUAL = { users: 2000, orders: 5000, products: 200, events: 300 };

const pick = (words, salt) =>
  `json_extract('${JSON.stringify(words.split(' '))}', '$[' || ((n / ${salt}) % ${words.split(' ').length}) || ']')`;
const FIRST = pick(
  'Amina Hawa Zainab Fatuma Aisha Mariam Halima Safiya Rehema Shakira Yusuf Ali Musa Ibrahim Hamza Umar Ismail Sulaiman Abdul Hassan',
  1,
);
const LAST = pick(
  'Nakato Babirye Namuli Nansubuga Auma Akello Kato Wasswa Ssempala Okello Mugisha Tumusiime Kiggundu Lubega Mutebi Nsubuga Kasozi Mukasa Waiswa Anguzu Draku Matovu Kizito',
  20,
);
const NAME = `${FIRST} || ' ' || ${LAST}`;
const EMAIL = `lower(${FIRST} || '.' || ${LAST}) || n || '@example.org'`;
const PHONE = `printf('07%08d', (n * 7919) % 100000000)`;
const CREATED = `strftime('%Y-%m-%d %H:%M:%fZ', 'now', (-n * 10) || ' minutes')`;

/** Ten colleges and twenty halls, by made-up ids. The divisors keep them from following the name. */
const DETAILS = {
  brotherOrSister: "IIF(n % 20 < 10, 'sister', 'brother')",
  collegeId: "'college' || (n % 31 % 10)",
  courseOfStudy: "'Course ' || (n % 83)",
  finishingYear: "strftime('%Y') - 3 + n % 7",
  hallId: "'hall' || (n % 61 % 20)",
  studentNumber: '2400000000 + n',
};

/** What differs between the copies of each collection's one real record, as SQL of the copy's number `n`. */
const copies = (times) => ({
  users: { ...DETAILS, name: NAME, email: EMAIL, phone: PHONE, tokenKey: 'hex(randomblob(25))', created: CREATED },
  orders: {
    name: NAME,
    email: EMAIL,
    phone: PHONE,
    number: '1000000 + n',
    writeId: "printf('write%010d', n)",
    userId: `printf('us%013d', 1 + n % ${USUAL.users * times})`,
    status: "IIF(n < 30, 'Pending', 'Delivered')",
    payment: "IIF(n < 30, 'unpaid', 'paid')",
    ...Object.fromEntries(['paid', 'paidInCash', 'unbooked'].map((field) => [field, 'IIF(n < 30, 0, total + fee)'])),
    created: CREATED,
  },
  products: { name: "'Kanzu ' || n", price: '20000 + n * 100', created: CREATED },
  // Half are still to come, which is the harder case for a phone.
  events: { title: "'Circle ' || n", date: `date('now', ((n % 700 - 350) * IIF(n % 2, 1, -1)) || ' days')` },
});

async function copyRecord(server, table, id, count, varied) {
  const columns = (await server.sql(`SELECT name FROM pragma_table_info('${table}')`)).rows.flat();
  const values = columns.map(
    (column) => ({ id: `printf('${table.slice(0, 2)}%013d', n)`, ...varied })[column] ?? `"${column}"`,
  );
  await server.sql(`INSERT INTO ${table} ("${columns.join('", "')}")
    WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ${count})
    SELECT ${values.join(', ')} FROM numbers, ${table} WHERE id = '${id}'`);
}

/** No phone here reads these, so their rows in the log need only be as many and as large as real ones. */
function copyChanges(server, kind, id, owner = 'userId') {
  return server.sql(`INSERT OR IGNORE INTO _jamaa_changes (kind, id, audience, deleted, change)
    SELECT kind, record.id, record.${owner}, 0, replace(change, real.id, record.id)
    FROM ${kind} AS record, _jamaa_changes AS real WHERE real.id = '${id}' AND kind = '${kind}'`);
}

/** A server at `times` the usual size. The copies are made in SQL, and the next start stamps them as it would any upgrade. */
export async function startFilledServer(times) {
  const server = await startServer();
  const [member, product] = [
    await server.member(),
    await server.product({ longDesc: 'Cotton, made in Kampala. '.repeat(10) }),
  ];
  const real = {
    users: member,
    products: product,
    orders: await server.order(member, product),
    events: await server.admin
      .collection('events')
      .create(
        anEvent({ description: 'Bring a friend and a mat. '.repeat(10), image: picture(), imageSmall: picture() }),
      ),
  };
  for (const [table, varied] of Object.entries(copies(times))) {
    await copyRecord(server, table, real[table].id, USUAL[table] * times, varied);
  }
  await copyChanges(server, 'users', real.users.id, 'id');
  await copyChanges(server, 'orders', real.orders.id);
  await server.sql("DELETE FROM _jamaa_notes WHERE name IN ('kind:events', 'kind:products')");
  await server.stop();
  await server.start();
  return Object.assign(server, { someMember: member, someProduct: product });
}

/** Gives each member of a filled server a reply to an event and an attempt at a quiz, and one in four a message. */
export async function addActivity(server, times) {
  const { someMember: member, admin } = server;
  const [event, quiz] = [
    await admin.collection('events').create(anEvent()),
    await admin.collection('quizzes').create(aQuiz()),
  ];
  await server.write(member, 'event.reply', { event: event.id, coming: true });
  await server.write(member, 'quiz.attempt', { quizId: quiz.id, version: quiz.version, answers: RIGHT });
  await server.write(member, 'message.send', { message: 'When is the next circle?' });
  const members = USUAL.users * times;
  const own = { userId: "printf('us%013d', n)", writeId: "printf('write%010d', n)" };
  const activity = {
    rsvps: [members, { ...own, event: `printf('ev%013d', 1 + n % ${USUAL.events * times})` }],
    quizScores: [members, own],
    messages: [members / 4, own],
  };
  for (const [table, [count, varied]] of Object.entries(activity)) {
    const { id } = await admin.collection(table).getFirstListItem('');
    await copyRecord(server, table, id, count, varied);
    await copyChanges(server, table, id);
  }
  await server.sql(
    `INSERT OR REPLACE INTO turnouts (id, event, going) SELECT event, event, COUNT(*) FROM rsvps GROUP BY event`,
  );
}

const started = new Map();

/** Filling takes a while, so the parts of one run share these. */
export function filledServer(times) {
  if (!started.has(times)) started.set(times, startFilledServer(times));
  return started.get(times);
}

export async function closeFilledServers() {
  for (const server of started.values()) await (await server).close();
}
