import { type PullReply, ROUTES } from '@/domain/core/protocol';
import { callServer } from '../remote/call-server';
import { SessionEnded, TryLater } from '../remote/failure';
import { updateLaunchCopy } from '../store/launch/copy';
import { pageData } from '../store/launch/format';
import { today } from '../store/site';
import { useConnection } from './status';

/** One page of changes. Whether it comes is what decides if we are online. */
export async function fetchPage(cursor: string, token?: string, stop?: AbortSignal): Promise<PullReply> {
  try {
    const path = `${ROUTES.pull}?since=${today()}&cursor=${cursor}`;
    const reply = await callServer<PullReply>(path, { token, stop, background: true });
    useConnection.setState({ online: true, clockError: reply.now - Date.now() });
    return reply;
  } catch (error) {
    if (!stop?.aborted) useConnection.setState({ online: error instanceof SessionEnded || error instanceof TryLater });
    throw error;
  }
}

/** What every pull says of the server besides its changes. */
export function noteServerFacts({ memberCount, services }: PullReply): void {
  updateLaunchCopy({ memberCount, services, olderPageData: pageData() });
}
