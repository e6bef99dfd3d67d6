import { readFields } from '@/domain/core/fields';
import { readRecord } from '@/domain/core/kinds';
import { type PullReply, ROUTES } from '@/domain/core/protocol';
import { wallClock } from '@/domain/core/zone';
import { DEFAULT_SETTINGS, NO_SERVICES } from '@/domain/settings/settings';
import { request, Unreachable } from '../remote/request';
import { useSession } from '../session/session';
import { useSite } from '../store/site';
import { pageBlock } from '../store/site-copy';
import { useConnection } from './status';

/** One page of changes. Whether it comes is what decides if we are online. */
export async function fetchPage(cursor: string, token?: string, signal?: AbortSignal): Promise<PullReply> {
  const today = wallClock(Date.now(), useSite.getState().settings.timeZone).day;
  try {
    const reply = await request(`${ROUTES.pull}?since=${today}&cursor=${cursor}`, { token, signal });
    if (!Array.isArray(reply.changes) || typeof reply.cursor !== 'string') {
      throw new Unreachable('The answer was not from our server.');
    }
    useConnection.setState({ online: true, clockError: Number(reply.now) - Date.now() });
    return reply as unknown as PullReply;
  } catch (error) {
    if (!signal?.aborted) useConnection.setState({ online: !(error instanceof Unreachable) });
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
