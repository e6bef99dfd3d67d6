import 'fake-indexeddb/auto';
import { firstValueFrom } from 'rxjs';
import { vi } from 'vitest';
import { MemoryStorage } from './memory-storage';
import { PASSWORD } from './server';

/** The app's real data layer, in Node, against `server`. One phone a test file; the test decides when it syncs. */
export async function openPhone(server) {
  vi.stubGlobal('location', new URL(server.address));
  vi.stubGlobal('navigator', {});
  vi.stubGlobal('localStorage', new MemoryStorage());
  vi.doMock('@/data/sync/start', () => ({ sendSoon() {}, pullSoon() {} }));
  // RxDB's notice about its paid storages.
  vi.spyOn(console, 'warn').mockImplementation(() => undefined);

  const phone = {
    ...(await import('@/data/session/change-account')),
    ...(await import('@/data/session/credentials')),
    ...(await import('@/data/session/token')),
    ...(await import('@/data/store/storage')),
    ...(await import('@/data/outbox/after-pull')),
    ...(await import('@/data/outbox/database')),
    ...(await import('@/data/outbox/send')),
    ...(await import('@/data/outbox/submit')),
    ...(await import('@/data/session/session')),
    ...(await import('@/data/sync/status')),
    ...(await import('@/data/store/database')),
    ...(await import('@/data/store/launch/copy')),
    ...(await import('@/data/store/reach')),
    ...(await import('@/data/sync/history')),
    ...(await import('@/data/sync/pull')),
    ...(await import('@/data/sync/visitor')),
  };
  const { signIn } = await import('@/features/account/password');
  const { watchRecords } = await import('@/data/store/watch');
  return {
    ...phone,
    signIn: ({ email }, { password = PASSWORD, agree = true } = {}) => signIn({ email, password }, async () => agree),
    list: (kind, range = {}) => firstValueFrom(watchRecords(kind, range)),
    states: async () => (await phone.outboxDb.writes.toArray()).map(({ state }) => state),
    /** One full round, as the engine would run it. */
    async sync() {
      await phone.sendWaiting();
      const { credentials, reply } = await phone.pullAll();
      if (credentials && (await phone.recoverLostWrites(credentials, reply)) > 0) await this.sync();
    },
  };
}
