import { useParams } from '@tanstack/react-router';
import { ChartBar } from 'lucide-react';
import { useState } from 'react';
import { readAll } from '@/data/remote/admin/use-list';
import { Failure, GONE } from '@/data/remote/failure';
import { useRemote } from '@/data/remote/use-remote';
import { useSettings } from '@/data/store/site';
import type { Member, RecordOf } from '@/domain/core/kinds';
import { wallClockOf } from '@/domain/core/zone';
import { isCorrected } from '@/domain/quiz/corrections';
import { OPTION_LETTERS, type Question, scoreOf } from '@/domain/quiz/quiz';
import { phoneCell } from '@/features/core/admin/csv';
import { exportTable } from '@/features/core/admin/export';
import { useMomentFormat } from '@/features/core/clock';
import { ExportButton } from '@/ui/admin/export-button';
import { Pager, pageOf } from '@/ui/controls/pager';
import { saveFile } from '@/ui/device/save-file';
import { Badge } from '@/ui/feedback/badge';
import { NotFound } from '@/ui/feedback/not-found';
import { RemoteView } from '@/ui/feedback/remote-view';
import { Empty } from '@/ui/feedback/states';
import { SelectField } from '@/ui/forms/field';
import { Page } from '@/ui/layout/page';
import { Section } from '@/ui/layout/section';
import { AttemptBadges } from '../attempt-words';
import { AnswersChart } from './answers-chart';
import { type AttemptKind, attemptKind, isCharted } from './attempt-kind';
import { MarkAgain } from './mark-again';
import type { StoredQuiz } from './quiz-form';

type Stored = RecordOf<'quizScores'> & { version: string; expand: { userId: Member } };
/** `outdated` if marking the quiz again would apply a correction to it. */
type Scored = Stored & { kind: AttemptKind; outdated: boolean };
type Version = { id: string; questions: Question[]; created: string };
type Quiz = StoredQuiz & { createdBy: string };
type Results = { title: string; attempts: Scored[]; versions: Version[] };

async function loadResults(quizId: string): Promise<Results> {
  const [quiz] = await readAll<Quiz>({ collection: 'quizzes', sort: 'created', where: { id: quizId } });
  if (!quiz) throw new Failure(404, { message: GONE });
  const where = { quizId };
  const player = ['id', 'name', 'phone', 'role', 'permissions'].map((field) => `expand.userId.${field}`);
  const fields = `id,version,answers,score,total,practice,late,created,${player.join()}`;
  const attempts = await readAll<Stored>({
    collection: 'quizScores',
    sort: 'practice,-score,created',
    where,
    expand: 'userId',
    fields,
  });
  const versions = await readAll<Version>({ collection: 'quizVersions', sort: 'created', where });
  const corrected = versions.filter(({ questions }) => isCorrected(questions, quiz.questions)).map(({ id }) => id);
  const scored = attempts.map((attempt) => {
    // Worked out here, since a practice attempt's stored score waits for the quiz to close.
    const score = scoreOf(versions.find(({ id }) => id === attempt.version)?.questions ?? [], attempt.answers);
    const outdated = corrected.includes(attempt.version) || (!attempt.practice && score !== attempt.score);
    return { ...attempt, score, outdated, kind: attemptKind(attempt, quiz.createdBy) };
  });
  return { title: quiz.title, attempts: scored, versions };
}

async function exportResults({ attempts, versions }: Results, timeZone: string): Promise<void> {
  const csv = await exportTable('quiz results', attempts, {
    Name: ({ expand }) => expand.userId.name,
    Phone: ({ expand }) => phoneCell(expand.userId.phone),
    Score: ({ score }) => score,
    'Out of': ({ total }) => total,
    Attempt: ({ kind }) => kind,
    Received: ({ created }) => Object.values(wallClockOf(created, timeZone)).join(' '),
    Version: ({ version }) => versions.findIndex(({ id }) => id === version) + 1,
    Answers: ({ answers }) => answers.map((answer) => OPTION_LETTERS[answer] ?? '?').join(' '),
  });
  saveFile('quiz-results.csv', csv);
}

function Scores({ attempts }: Pick<Results, 'attempts'>) {
  const moment = useMomentFormat();
  const [wanted, setPage] = useState(1);
  const { items, page, pages } = pageOf(attempts, wanted, 20);
  return (
    <Section title="Scores">
      <ul aria-label="Scores" className="card divide-y divide-line">
        {items.map((attempt) => (
          <li key={attempt.id} className="flex items-center gap-2 px-4 py-2.5">
            <p className="min-w-0 flex-1">
              <bdi className="font-semibold">{attempt.expand.userId.name}</bdi>
              <span className="block text-sm text-muted">{moment(attempt.created)}</span>
            </p>
            {attempt.kind === 'officer' ? <Badge>Not ranked</Badge> : <AttemptBadges attempt={attempt} />}
            <p className="font-bold tabular-nums">
              {attempt.score} of {attempt.total}
            </p>
          </li>
        ))}
      </ul>
      {pages > 1 && <Pager page={page} pages={pages} onPage={setPage} />}
    </Section>
  );
}

function Answers({ attempts, versions }: Results) {
  const [chosen, setChosen] = useState('');
  const firsts = ({ id }: Version): Scored[] =>
    attempts.filter(({ version, kind }) => version === id && isCharted(kind));
  const played = versions.filter((version) => firsts(version).length > 0);
  const shown = played.find(({ id }) => id === chosen) ?? played.at(-1);
  if (!shown) return null;
  return (
    <Section title="How members first answered">
      {played.length > 1 && (
        <SelectField
          label="The quiz was edited between attempts"
          className="mb-3"
          value={shown.id}
          onChange={setChosen}
        >
          {played.map((version) => (
            <option key={version.id} value={version.id}>
              Version {versions.indexOf(version) + 1}, played by {firsts(version).length}
            </option>
          ))}
        </SelectField>
      )}
      <AnswersChart questions={shown.questions} attempts={firsts(shown)} />
    </Section>
  );
}

export default function ResultsPage() {
  const { id } = useParams({ from: '/officers/admin/quiz-results/$id' });
  const { timeZone } = useSettings();
  const remote = useRemote(id, () => loadResults(id));
  const { value: results, failure } = remote;
  const download = results && results.attempts.length > 0 && (
    <ExportButton onExport={() => exportResults(results, timeZone)} />
  );
  return (
    <Page
      title="Quiz results"
      lead={results?.title}
      back={{ to: '/admin/quizzes', label: 'Manage quizzes' }}
      action={download}
    >
      {failure?.status === 404 ? (
        <NotFound title="Quiz not found">{failure.message}</NotFound>
      ) : (
        <RemoteView remote={remote} failed="Failed to fetch the results">
          {(loaded) =>
            loaded.attempts.length === 0 ? (
              <Empty icon={ChartBar} title="Nobody has played it yet" />
            ) : (
              <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-2 lg:gap-8">
                <MarkAgain quizId={id} outdated={loaded.attempts.filter(({ outdated }) => outdated).length} />
                <Scores attempts={loaded.attempts} />
                <Answers {...loaded} />
              </div>
            )
          }
        </RemoteView>
      )}
    </Page>
  );
}
