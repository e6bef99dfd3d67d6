import { readFields } from '@/domain/core/fields';
import { readRecord } from '@/domain/core/kinds';
import { type PullReply, ROUTES } from '@/domain/core/protocol';
import { wallClock } from '@/domain/core/zone';
import { DEFAULT_SETTINGS, NO_SERVICES } from '@/domain/settings/settings';
import { callServer } from '../remote/call-server';
import { SessionEnded, TryLater } from '../remote/failure';
import { useSession } from '../session/session';
import { useSite } from '../store/site';
import { pageBlock } from '../store/site-copy';
import { useConnection } from './status';

export const isPageOfChanges = ({ changes, cursor }: Record<string, unknown>): boolean =>
  Array.isArray(changes) && typeof cursor === 'string';

/** One page of changes. Whether it comes is what decides if we are online. */
export async function fetchPage(cursor: string, token?: string, stop?: AbortSignal): Promise<PullReply> {
  const today = wallClock(Date.now(), useSite.getState().settings.timeZone).day;
  try {
    const path = `${ROUTES.pull}?since=${today}&cursor=${cursor}`;
    const reply = await callServer<PullReply>(path, { token, stop, background: true, isAnswer: isPageOfChanges });
    useConnection.setState({ online: true, clockError: reply.now - Date.now() });
    return reply;
  } catch (error) {
    if (!stop?.aborted) useConnection.setState({ online: error instanceof SessionEnded || error instanceof TryLater });
    throw error;
  }
}

/** An equal copy would draw every screen again. */
const orSame = <Value>(next: Value, held: Value): Value =>
  JSON.stringify(next) === JSON.stringify(held) ? held : next;

/** The settings and the member's own record are also kept where the first paint can read them. */
export function mirror({ changes, memberCount, services }: PullReply): void {
  for (const change of changes) {
    if ('deleted' in change) continue;
    if (change.kind === 'settings') {
      useSite.setState(({ settings }) => ({ settings: orSame(readFields(DEFAULT_SETTINGS, change.data), settings) }));
    }
    if (change.kind === 'users' && change.id === useSession.getState().member?.id) {
      useSession.setState({ member: readRecord('users', change.id, change.data) });
    }
  }
  const known = useSite.getState().services;
  useSite.setState({ memberCount, services: orSame(readFields(NO_SERVICES, services), known), outranks: pageBlock() });
}
