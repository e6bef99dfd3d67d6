import { KINDS, KINDS_WITH_HISTORY, readRecord } from '../../src/domain/core/kinds';

/** What `member`'s phone should hold, by kind and id. Read from the tables, and so not from the log that phones pull. */
export async function recordsFor(superuser, member) {
  const found = {};
  for (const [kind, { audience, onlyIf, redact }] of Object.entries(KINDS)) {
    const filter = [audience.owner && `${audience.owner} = "${member.id}"`, onlyIf && `${onlyIf} = true`];
    for (const row of await superuser.collection(kind).getFullList({ filter: filter.filter(Boolean).join(' && ') })) {
      const record = readRecord(kind, row.id, row);
      found[`${kind}/${row.id}`] = redact?.(record) ?? record;
    }
  }
  return found;
}

/** `records` without the history that a phone may lack: what lies beyond its reach, unless it has it or its leader. */
export async function withoutSkipped(records, phone, held) {
  const since = {};
  for (const kind of KINDS_WITH_HISTORY) since[kind] = (await phone.readReach(kind)).since;
  function isOwed(key) {
    const [kind, record] = [key.split('/')[0], records[key]];
    const { lastDay, follows } = KINDS[kind];
    if (key in held) return true;
    if (!record) return false;
    if (follows) return isOwed(`${follows.kind}/${record[follows.by]}`);
    const day = [lastDay]
      .flat()
      .map((field) => record[field])
      .find(Boolean);
    return !day || day >= since[kind];
  }
  return Object.fromEntries(Object.entries(records).filter(([key]) => isOwed(key)));
}
