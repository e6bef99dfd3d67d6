import { callServer } from '@/data/remote/call-server';
import { memberToken, readCredentials } from '@/data/session/credentials';
import { withLock } from '@/data/store/lock';
import { useClockChoice } from '@/features/core/clock-choice';
import { usePlace } from '@/features/core/place';
import { usePushChoices, useToldServer } from './push-choices';

const ROUTE = '/api/jamaa/push';

let epoch = '';

export const canPush = (): boolean =>
  'serviceWorker' in navigator && 'PushManager' in globalThis && 'Notification' in globalThis;

async function currentSubscription(): Promise<PushSubscription | null | undefined> {
  return canPush() ? (await navigator.serviceWorker.getRegistration())?.pushManager.getSubscription() : null;
}

async function subscribe(): Promise<PushSubscription> {
  const { publicKey } = await callServer<{ publicKey: string }>(ROUTE, { token: memberToken });
  const { pushManager } = await navigator.serviceWorker.ready;
  const options = { userVisibleOnly: true, applicationServerKey: publicKey };
  return pushManager.subscribe(options).catch(async (error: Error) => {
    if (error.name !== 'InvalidStateError') throw new Error('This browser could not reach its push service.');
    // The browser's subscription is under another key, as after the server was set up anew.
    await (await pushManager.getSubscription())?.unsubscribe();
    return pushManager.subscribe(options);
  });
}

/** Works with no network too: the server then drops the phone when the push service says that it is gone. */
export async function endPush(token: string | undefined): Promise<void> {
  const subscription = await currentSubscription();
  if (!subscription) return;
  const body = { endpoint: subscription.endpoint };
  void callServer(`${ROUTE}/end`, { body, token }).catch(() => undefined);
  const registration = await navigator.serviceWorker.getRegistration();
  for (const shown of (await registration?.getNotifications()) ?? []) shown.close();
  // Not waited for: the browser first tries to tell its push service.
  void subscription.unsubscribe().catch(() => undefined);
}

/**
 * Brings the server in line with this phone's choices. It does so again after a restart, which may have been a
 * restore, and with each new token, since a new password drops the member's phones.
 */
export function syncPushChoices(newEpoch?: string): Promise<void> {
  epoch = newEpoch ?? epoch;
  return withLock('push', async () => {
    const [wanted, told, credentials] = [usePushChoices.getState(), useToldServer.getState(), await readCredentials()];
    const choices = JSON.stringify(wanted);
    if (!credentials || !canPush() || Notification.permission !== 'granted') return;
    if (wanted.kinds.length === 0) {
      if (told.circumstances) await endPush(credentials.token);
      if (told.choices !== choices) useToldServer.setState({ choices, circumstances: '' });
      return;
    }
    const { twelveHour } = useClockChoice.getState();
    // Only the town: the rest of the place may be the member's position.
    const { town } = usePlace.getState();
    const under = (endpoint = ''): string => [endpoint, epoch, credentials.refreshedAt, twelveHour, town].join(' ');
    if (told.choices === choices && told.circumstances === under((await currentSubscription())?.endpoint)) return;

    const { endpoint, keys } = (await subscribe()).toJSON();
    const body = { ...wanted, ...keys, endpoint, twelveHour, town };
    await callServer(ROUTE, { method: 'PUT', body, token: credentials.token });
    // Signed out meanwhile.
    if ((await readCredentials())?.owner !== credentials.owner) return endPush(credentials.token);
    useToldServer.setState({ choices, circumstances: under(endpoint) });
  });
}

export async function sendTestPush(): Promise<void> {
  await syncPushChoices();
  const body = { endpoint: (await currentSubscription())?.endpoint ?? '' };
  await callServer(`${ROUTE}/test`, { token: memberToken, body });
}

for (const choice of [useClockChoice, usePlace]) choice.subscribe(() => syncPushChoices().catch(() => undefined));
