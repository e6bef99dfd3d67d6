import { CloudUpload, Hourglass } from 'lucide-react';
import { useState } from 'react';
import { discardWrite } from '@/data/outbox/submit';
import { useMomentFormat } from '@/features/core/clock';
import { Button } from '@/ui/controls/button';
import { Notice } from '@/ui/feedback/notice';
import { Refused } from '@/ui/feedback/refused';
import { Section } from '@/ui/layout/section';
import { AttemptBadges, describeResult } from './attempt-words';
import { Review } from './review';
import type { Attempt } from './use-attempts';

function AttemptCard({ attempt }: { attempt: Attempt }) {
  const moment = useMomentFormat();
  const [reviewing, setReviewing] = useState(false);
  const { write, revealed, practice, late, created } = attempt;
  return (
    <li className="grid grid-cols-1 gap-3">
      <div className="card flex flex-wrap items-center justify-between gap-3 p-4">
        <div>
          <p
            className={
              write || (practice && !revealed) ? 'font-semibold' : 'text-3xl font-bold text-primary tabular-nums'
            }
          >
            {describeResult(attempt)}
          </p>
          <p className="mt-1 flex items-center gap-2 text-sm text-muted">
            {moment(created)} <AttemptBadges attempt={attempt} />
          </p>
        </div>
        {revealed && (
          <Button look="secondary" aria-expanded={reviewing} onClick={() => setReviewing(!reviewing)}>
            {reviewing ? 'Hide answers' : 'Review answers'}
          </Button>
        )}
        {late && !practice && (
          <p className="w-full text-sm text-muted">It arrived after the quiz closed, so it is kept but not ranked.</p>
        )}
      </div>
      {write?.state === 'refused' && (
        <Refused
          title="Failed to submit score"
          reason={write.refusal?.message}
          onDiscard={() => discardWrite(write.id)}
        />
      )}
      {reviewing && <Review questions={attempt.review} answers={attempt.answers} />}
    </li>
  );
}

export function Results({ attempts, closesAt }: { attempts: Attempt[]; closesAt: string | undefined }) {
  const moment = useMomentFormat();
  return (
    <Section title="Your results">
      <div className="grid grid-cols-1 gap-3">
        {attempts.some(({ write }) => write?.state === 'waiting') && (
          <Notice tone="warning" icon={CloudUpload} title="Your answers are saved on this phone">
            They are marked when you are online.
            {closesAt &&
              attempts.some(({ write, practice }) => write && !practice) &&
              ` To be ranked, they must arrive by ${moment(closesAt)}.`}
          </Notice>
        )}
        {attempts.some(({ write, revealed }) => !write && !revealed) && (
          <Notice icon={Hourglass}>The answers come out once the quiz has closed.</Notice>
        )}
        <ul aria-label="Attempts" className="grid grid-cols-1 gap-3">
          {attempts.toReversed().map((attempt) => (
            <AttemptCard key={attempt.writeId} attempt={attempt} />
          ))}
        </ul>
      </div>
    </Section>
  );
}
