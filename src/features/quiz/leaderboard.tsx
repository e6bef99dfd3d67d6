import { submitWrite } from '@/data/outbox/submit';
import { callServer } from '@/data/remote/call-server';
import { useRemote } from '@/data/remote/use-remote';
import { memberToken } from '@/data/session/credentials';
import { useOnline } from '@/data/sync/status';
import type { Leaderboard as Board } from '@/domain/quiz/quiz';
import { classes } from '@/ui/classes';
import { Switch } from '@/ui/controls/switch';
import { useAction } from '@/ui/controls/use-action';
import { RemoteView } from '@/ui/feedback/remote-view';
import { Section } from '@/ui/layout/section';
import type { Attempt } from './use-attempts';

export const SHOW_NAME = 'Show my first name on the leaderboard';

/** Read from the server each time: other members' names are not kept on the phone. */
function Ranking({ quizId }: { quizId: string }) {
  const remote = useRemote(quizId, () =>
    callServer<Board>(`/api/jamaa/leaderboards/${quizId}`, { token: memberToken }),
  );
  return (
    <RemoteView remote={remote} failed="The leaderboard could not be loaded">
      {({ rows, players }) => (
        <>
          <ol aria-label="Leaderboard" className="card divide-y divide-line overflow-hidden empty:hidden">
            {rows
              .map((row, place) => ({ ...row, place }))
              .map(({ place, rank, name, score, total, own }) => (
                <li key={place} className={classes('flex items-center gap-3 px-4 py-2.5', own && 'bg-tint')}>
                  <span
                    className={classes(
                      'grid min-h-8 min-w-[2rem] place-items-center rounded-full text-sm font-bold tabular-nums',
                      rank <= 3 ? 'bg-gold text-deep' : 'bg-sunken',
                    )}
                  >
                    {rank}
                  </span>
                  <span className="min-w-0 flex-1 font-medium">
                    <bdi>{name || 'A member'}</bdi>
                    {own && ' (you)'}
                  </span>
                  <span className="font-semibold tabular-nums">
                    {score} of {total}
                  </span>
                </li>
              ))}
          </ol>
          <p className="mt-2 text-sm text-muted">
            {players === 0
              ? 'Nobody has a ranked attempt yet.'
              : `${players} ranked. Only first attempts that arrived in time count, and no admin’s.`}
          </p>
        </>
      )}
    </RemoteView>
  );
}

export function Leaderboard({ quizId, first }: { quizId: string; first: Attempt | undefined }) {
  const online = useOnline();
  const [, run] = useAction('Your choice could not be saved');
  return (
    <Section title="Leaderboard">
      {online ? (
        <Ranking quizId={quizId} />
      ) : (
        <p className="card p-4 text-muted">The leaderboard needs a connection.</p>
      )}
      {first && !first.late && (
        <Switch
          label={SHOW_NAME}
          value={first.showName}
          onChange={(showName) => run(() => submitWrite('quiz.name', { quizId, showName }))}
        />
      )}
    </Section>
  );
}
