import type { Member } from '@/domain/core/kinds';
import { isOfficer } from '@/domain/core/permissions';
import { MEMBERS_SIGNAL, OFFICERS_SIGNAL, pullJitter, ROUTES, type SignalledChange } from '@/domain/core/protocol';
import { callServer } from '../remote/call-server';
import { Failure } from '../remote/failure';
import { memberToken } from '../session/credentials';
import { pauseAfter } from './loop';
import { useConnection } from './status';

const post = (path: string, body: object) => callServer(path, { token: memberToken, body });

async function subscribe(clientId: string, subscriptions: string[]): Promise<void> {
  try {
    await post('/api/realtime', { clientId, subscriptions });
  } catch (error) {
    // PocketBase's answer when this request left by another address than the connection did.
    if (!(error instanceof Failure) || error.status !== 400) throw error;
    await post(ROUTES.anyAddress, { clientId });
    await post('/api/realtime', { clientId, subscriptions });
  }
}

/**
 * Calls `onSignal` whenever this member may have something to pull, until the returned function is called.
 * The SDK's own client never retries a first failure and retries later ones every two seconds, on paid data.
 */
export function listen(member: Member, onSignal: () => void, onChange: (change: SignalledChange) => void): () => void {
  const topics = [MEMBERS_SIGNAL, member.id, ...member.groups, ...(isOfficer(member) ? [OFFICERS_SIGNAL] : [])].map(
    (id) => `signals/${id}`,
  );
  let source: EventSource | undefined;
  let retry: ReturnType<typeof setTimeout> | undefined;
  let waiting = false;
  let failures = 0;

  function close(): void {
    clearTimeout(retry);
    source?.close();
    source = undefined;
  }

  function onMessage({ data }: MessageEvent<string>): void {
    const { listeners = 0, news } = JSON.parse(data).record as { listeners?: number; news?: SignalledChange | null };
    if (news) onChange(news);
    const wait = pullJitter(listeners);
    if (wait < 50) onSignal();
    // One pull answers every signal that comes while it waits.
    else if (!waiting) {
      waiting = true;
      setTimeout(() => {
        waiting = false;
        onSignal();
      }, wait);
    }
  }

  function connect(): void {
    const opened = new EventSource(`${location.origin}/api/realtime`);
    source = opened;
    const tryAgain = (): void => {
      if (source !== opened) return;
      close();
      // The first pull tells a routine close from a lost network. Later ones poll, where only realtime is blocked.
      if (++failures === 1 || useConnection.getState().online) onSignal();
      retry = setTimeout(connect, failures === 1 ? 250 : pauseAfter(failures - 1));
    };
    opened.onerror = tryAgain;
    for (const topic of topics) opened.addEventListener(topic, onMessage);
    opened.addEventListener('PB_CONNECT', ({ lastEventId: clientId }) => {
      subscribe(clientId, topics).then(() => {
        failures = 0;
        // Nothing is replayed, so whatever happened while we were away has to be pulled.
        onSignal();
      }, tryAgain);
    });
  }

  connect();
  return close;
}
