import { STANDING_ROUTE, type Standing } from '@/domain/core/account-status';
import type { Member } from '@/domain/core/kinds';
import { MOST_RECEIPTS_ASKED } from '@/domain/core/protocol';
import { callServer } from '../remote/call-server';
import { entriesOf, outboxDb } from './database';
import { isUnsent } from './entry';

/** Like `requeueLostWrites`, for a member who has no working token. Returns what became of their account. */
export async function reviewWithoutSession(owner: string): Promise<Standing> {
  const received = (await entriesOf(owner)).filter((entry) => !isUnsent(entry)).map(({ id }) => id);
  for (;;) {
    const body = { owner, ids: received.splice(0, MOST_RECEIPTS_ASKED) };
    const { standing, missing } = await callServer<{ standing: Standing; missing: string[] }>(STANDING_ROUTE, {
      body,
      isAnswer: (reply) => Array.isArray(reply.missing),
    });
    await outboxDb.writes.where('id').anyOf(missing).modify({ state: 'waiting', recovered: true });
    if (received.length === 0) return standing;
  }
}

/** Gives the writes of an account that a restore lost to the one that its member has made since. */
export async function handOverWrites(lostOwner: string, { id, name, phone }: Member): Promise<void> {
  await outboxDb.writes.where({ owner: lostOwner }).modify((entry) => {
    entry.owner = id;
    // The server needs to know whose seal it bears.
    if (entry.result) Object.assign(entry, { result: { owner: lostOwner, ...entry.result } });
    // What they typed to sign up is newer. The edit still goes, for its photo.
    if (entry.type === 'profile.update' && entry.state === 'waiting') {
      entry.payload = { ...entry.payload, name: name || entry.payload.name, phone: phone || entry.payload.phone };
    }
  });
}
