import { useParams } from '@tanstack/react-router';
import { Play } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';
import { newId } from '@/data/outbox/new-id';
import { submitWrite } from '@/data/outbox/submit';
import { useMember } from '@/data/session/session';
import { useRecord } from '@/data/store/use-records';
import type { RecordOf } from '@/domain/core/kinds';
import { can } from '@/domain/core/permissions';
import { isClosed } from '@/domain/quiz/quiz';
import { isFinished, QUESTION_TIME, RUN, type Run } from '@/domain/quiz/run';
import { useNow } from '@/features/core/clock';
import { Button } from '@/ui/controls/button';
import { Switch } from '@/ui/controls/switch';
import { useAction } from '@/ui/controls/use-action';
import { NotFetched } from '@/ui/feedback/not-fetched';
import { NotFound } from '@/ui/feedback/not-found';
import { Loading, Pending } from '@/ui/feedback/states';
import { Page } from '@/ui/layout/page';
import { QuizFacts } from './attempt-words';
import { Leaderboard, SHOW_NAME } from './leaderboard';
import { Player } from './player';
import { Results } from './results';
import { setRun, useRuns } from './runs';
import { useAttempts } from './use-attempts';

function Start({ quiz, practice }: { quiz: RecordOf<'quizzes'>; practice: boolean }) {
  const { id: quizId, version, title, questions, closesAt } = quiz;
  const [showName, setShowName] = useState(false);
  const closed = isClosed(closesAt, useNow());
  const unranked = can(useMember(), 'quizzes.manage') ? 'You can read the answers' : closed && 'This quiz has closed';
  const start = (): void =>
    setRun(quizId, {
      ...RUN,
      id: newId(),
      quizId,
      version,
      title,
      questions,
      showName,
      deadline: Date.now() + QUESTION_TIME,
    });
  if (practice) {
    return (
      <Button look="secondary" icon={Play} onClick={start}>
        Practise again
      </Button>
    );
  }
  return (
    <div className="card grid grid-cols-1 gap-3 p-5">
      <ul className="grid list-disc gap-1 pl-5 marker:text-gilt">
        <li>You have 60 seconds for each question, and cannot go back.</li>
        <li>The clock runs on if you leave the app.</li>
        <li>{unranked ? `${unranked}, so your attempt will not be ranked.` : 'Only your first attempt is ranked.'}</li>
      </ul>
      {!unranked && <Switch label={SHOW_NAME} value={showName} onChange={setShowName} />}
      <Button icon={Play} onClick={start}>
        Start quiz
      </Button>
    </div>
  );
}

/** The answers stay in local storage until the outbox has them. The run's id is the write's idempotency key. */
function HandIn({ run: { id, quizId, version, title, answers, showName } }: { run: Run }) {
  const [busy, run] = useAction('Failed to submit score');
  const handIn = () =>
    run(() =>
      submitWrite('quiz.attempt', { quizId, version, title, answers, showName }, { id }).then(() =>
        setRun(quizId, undefined),
      ),
    );
  const onArrival = useEffectEvent(handIn);
  useEffect(() => void onArrival(), []);
  return (
    <Button busy={busy} className="w-full" onClick={handIn}>
      Hand in your answers
    </Button>
  );
}

export default function QuizPage() {
  const { id } = useParams({ from: '/members/quiz/$id' });
  const run = useRuns(({ runs }) => runs.find(({ quizId }) => quizId === id));
  const { value: quiz, pending, failure, retry } = useRecord('quizzes', id);
  const attempts = useAttempts()?.filter(({ quizId }) => quizId === id);
  if (run && !isFinished(run)) {
    return (
      <Page key="playing" title={run.title} width="medium">
        <Player run={run} onChange={(next) => setRun(id, next)} />
      </Page>
    );
  }
  const first = attempts?.find(({ practice, write }) => !practice && write?.state !== 'refused');
  return (
    <Page
      key="about"
      title={quiz?.title ?? attempts?.[0]?.title ?? 'Quiz'}
      lead={quiz && <QuizFacts quiz={quiz} />}
      back={{ to: '/quiz', label: 'Quizzes' }}
      width="medium"
    >
      {run && <HandIn run={run} />}
      {!run && !attempts && (
        <Pending why={pending}>
          <Loading />
        </Pending>
      )}
      {!run && attempts && (
        <div className="grid grid-cols-1 gap-5">
          {attempts.length > 0 && <Results attempts={attempts} closesAt={quiz?.closesAt} />}
          {quiz && <Start quiz={quiz} practice={first !== undefined} />}
          {(quiz || first) && <Leaderboard quizId={id} first={first} />}
          {!quiz && failure && <NotFetched title="This quiz is not on this phone" failure={failure} retry={retry} />}
          {!quiz && !failure && attempts.length === 0 && (
            <Pending why={pending}>
              <NotFound title="Quiz not found" />
            </Pending>
          )}
        </div>
      )}
    </Page>
  );
}
