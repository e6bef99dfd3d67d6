import { removeWrites } from '@/data/outbox/submit';
import type { DataHooks } from '@/data/session/feature-hooks';
import { useSession } from '@/data/session/session';
import { openDraft } from '@/data/store/drafts';
import { DAY } from '@/domain/core/calendar';
import { can } from '@/domain/core/permissions';
import type { PullReply } from '@/domain/core/protocol';

const REFUSED_KEPT_FOR = 30 * DAY;

/** A refused registration is the only copy of that person, so it stays for a while in case the duty is given back. */
async function forgetDeskAfterDuty({ now }: PullReply): Promise<void> {
  const { member } = useSession.getState();
  if (!member || can(member, 'members.register')) return;
  openDraft('desk').clear();
  await removeWrites(
    'person.register',
    ({ state, createdAt }) => state === 'landed' || (state === 'refused' && now - createdAt > REFUSED_KEPT_FOR),
  );
}

export default { afterPull: forgetDeskAfterDuty } satisfies DataHooks;
