// What a phone process runs: the app's data layer with its own engine, and the test's handle on it.

import { firstValueFrom } from 'rxjs';
import { outboxDb } from '@/data/outbox/database';
import { submitWrite } from '@/data/outbox/submit';
import { useOutbox } from '@/data/outbox/use-outbox';
import { countUnsent, signOut } from '@/data/session/change-account';
import { readCredentials } from '@/data/session/credentials';
import { registerDataHooks } from '@/data/session/feature-hooks';
import { restoreSession } from '@/data/session/restore-session';
import { useSession } from '@/data/session/session';
import { openDraft } from '@/data/store/drafts';
import { useLaunchCopy } from '@/data/store/launch/copy';
import { readReach } from '@/data/store/reach';
import { useSite } from '@/data/store/site';
import { useStorageFault } from '@/data/store/storage';
import { watchRecords } from '@/data/store/watch';
import { fetchIfSkipped, fetchOlder } from '@/data/sync/history';
import { startData } from '@/data/sync/start';
import { useConnection } from '@/data/sync/status';
import { KINDS } from '@/domain/core/kinds';
import { signIn, signUp } from '@/features/account/password';
import { addToCart, useCart } from '@/features/shop/cart/cart';

registerDataHooks([
  () => import('@/features/account/data-hooks'),
  () => import('@/features/quiz/data-hooks'),
  () => import('@/features/register/data-hooks'),
]);

const list = async (kind) => (await firstValueFrom(watchRecords(kind, {}))).items;

/** What screens keep in local storage. Loaded on demand, since few tests need it. */
const screenStores = async () => ({
  place: (await import('@/features/core/place')).usePlace,
  reading: (await import('@/features/quran/reading/own-reading')).useReading,
  reader: (await import('@/features/quran/reader/view')).useView,
  translation: (await import('@/features/quran/translations/chosen')).useChosenTranslation,
  adhkar: (await import('@/features/adhkar/progress')).useProgress,
  basket: (await import('@/features/stock/admin/offline/basket')).useBasket,
});

export const app = {
  start: () => restoreSession().then(startData),
  signOut,
  settings: () => useSite.getState().settings,
  launchCopy: () => useLaunchCopy.getState(),
  submitWrite,
  addToCart,
  countUnsent,
  list,
  readReach,
  fetchIfSkipped,
  fetchOlder: async (kind) => fetchOlder(kind, (await readReach(kind)).before),
  credentials: readCredentials,
  connection: () => useConnection.getState(),
  /** How many writes the screens show in each state. */
  shownStates() {
    const counts = {};
    for (const { state } of useOutbox.getState().entries) counts[state] = (counts[state] ?? 0) + 1;
    return counts;
  },
  signIn: (credentials, agree = true) => signIn(credentials, async () => agree),
  signUp: (details, agree = true) => signUp(details, async () => agree),
  /** The phone tells the app that the network is back. */
  wake: () => dispatchEvent(new Event('online')),
  cart: () => useCart.getState(),
  draft: (name) => openDraft(name).saved,
  saveDraft: (name, values) => openDraft(name).save(values),
  screenState: async () =>
    Object.fromEntries(Object.entries(await screenStores()).map(([name, store]) => [name, store.getState()])),
  async setScreenState(states) {
    for (const [name, store] of Object.entries(await screenStores())) store.setState(states[name]);
  },
  session: () => useSession.getState(),
  storageFault: () => useStorageFault.getState().fault,
  outbox: () => outboxDb.writes.toArray(),
  /** Every record that a screen could show, by kind and id. */
  async records() {
    const found = {};
    for (const kind of Object.keys(KINDS))
      for (const record of await list(kind)) found[`${kind}/${record.id}`] = record;
    return found;
  },
};
