import { CloudUpload, Inbox, UsersRound } from 'lucide-react';
import { useState } from 'react';
import { discardWrite, submitWrite } from '@/data/outbox/submit';
import { useOverlay } from '@/data/outbox/use-overlay';
import { useMember } from '@/data/session/session';
import { type MembershipState, ofCircle } from '@/domain/circles/circle';
import { circleName } from '@/domain/core/groups';
import type { RecordOf } from '@/domain/core/kinds';
import { Button, ButtonLink } from '@/ui/controls/button';
import { useAction } from '@/ui/controls/use-action';
import { Badge, type BadgeTone } from '@/ui/feedback/badge';
import { confirm } from '@/ui/feedback/confirm';
import { Refused } from '@/ui/feedback/refused';
import { AskDialog } from './ask-dialog';

const BADGES: Record<MembershipState, [tone: BadgeTone, words: string]> = {
  asked: ['gold', 'Waiting for the lead'],
  approved: ['good', 'You are in it'],
  declined: ['plain', 'Your request was declined'],
  removed: ['plain', 'You were removed'],
};

/** The member's place in the circle, as their unsent writes will leave it. */
function useMembership(circle: string, stored: MembershipState | undefined) {
  const { items, refused } = useOverlay([{ state: stored, waiting: false }], {
    edits: {
      'circle.ask': (now, { payload, state }) =>
        payload.circle === circle && now.state !== 'approved'
          ? { state: 'asked' as const, waiting: state === 'waiting' }
          : now,
      'circle.leave': (now, { payload, state }) =>
        payload.circle === circle ? { state: undefined, waiting: state === 'waiting' } : now,
    },
  });
  return { ...items[0], refused: refused.filter(({ payload }) => payload.circle === circle) };
}

interface CircleCardProps {
  circle: string;
  lead: RecordOf<'circleLeads'> | undefined;
  membership: RecordOf<'circleMembers'> | undefined;
}

export function CircleCard({ circle, lead, membership }: CircleCardProps) {
  const { state, waiting, refused } = useMembership(circle, membership?.state);
  const me = useMember();
  const leads = lead !== undefined && lead.userId === me?.id;
  const [asking, setAsking] = useState(false);
  const [, run] = useAction('That was not saved');
  const refusedNote = refused.map(({ payload }) => ('note' in payload ? payload.note : '')).pop() ?? '';

  async function leave(): Promise<void> {
    const question = {
      title: `Leave ${ofCircle(circle, 'circle')}?`,
      message:
        'What is kept to it leaves this phone, and you lose your places at its events. To come back you must ask again.',
      confirm: 'Leave circle',
    };
    if (state !== 'approved' || (await confirm(question))) await submitWrite('circle.leave', { circle });
  }

  const leadsActions = (
    <>
      <ButtonLink to="/circles/lead" icon={UsersRound}>
        Requests and members
      </ButtonLink>
      <ButtonLink to="/contact/lead" look="secondary" icon={Inbox}>
        Messages to you
      </ButtonLink>
    </>
  );
  const membersAction =
    state === 'asked' || state === 'approved' ? (
      <Button look="secondary" onClick={() => run(leave)}>
        {state === 'asked' ? 'Withdraw request' : 'Leave'}
      </Button>
    ) : (
      lead && <Button onClick={() => setAsking(true)}>Ask to join</Button>
    );
  return (
    <li className="card grid grid-cols-1 gap-3 p-4 sm:p-5">
      <div>
        <div className="flex flex-wrap items-center gap-2">
          <h2 className="mr-auto text-lg font-bold">{circleName(circle)}</h2>
          {leads && <Badge tone="good">You lead it</Badge>}
          {waiting && <Badge icon={CloudUpload}>Saved on this phone</Badge>}
          {state && !leads && !waiting && <Badge tone={BADGES[state][0]}>{BADGES[state][1]}</Badge>}
        </div>
        <p className="text-muted">
          {lead ? (
            <>
              Led by <bdi>{lead.name}</bdi>
            </>
          ) : (
            'You can ask to join once it has a lead.'
          )}
        </p>
      </div>
      {refused.map(({ id, refusal }) => (
        <Refused key={id} title="Not accepted" reason={refusal?.message} onDiscard={() => discardWrite(id)} />
      ))}
      <div className="flex flex-wrap gap-2 empty:hidden max-sm:*:flex-auto">{leads ? leadsActions : membersAction}</div>
      {asking && <AskDialog circle={circle} note={refusedNote} onClose={() => setAsking(false)} />}
    </li>
  );
}
