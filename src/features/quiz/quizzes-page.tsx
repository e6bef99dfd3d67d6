import { ListChecks } from 'lucide-react';
import { useHistory, useRecords } from '@/data/store/use-records';
import type { RecordOf } from '@/domain/core/kinds';
import { isClosed } from '@/domain/quiz/quiz';
import { useNow } from '@/features/core/clock';
import { Choices } from '@/ui/controls/choices';
import { Pager } from '@/ui/controls/pager';
import { useListAddress } from '@/ui/controls/use-list-address';
import { NotFetched } from '@/ui/feedback/not-fetched';
import { Empty, Loading, Pending } from '@/ui/feedback/states';
import { Page } from '@/ui/layout/page';
import { Section } from '@/ui/layout/section';
import { QuizFacts } from './attempt-words';
import { QuizCards } from './quiz-cards';
import { useRuns } from './runs';
import { useAttempts } from './use-attempts';

const PAGE_SIZE = 6;
const WHEN = [
  { value: '', label: 'Open' },
  { value: 'closed', label: 'Closed' },
];

const withFacts = (quiz: RecordOf<'quizzes'>) => ({ ...quiz, facts: <QuizFacts quiz={quiz} /> });

function Open() {
  const now = useNow();
  const { value, pending } = useRecords('quizzes', { reversed: true });
  const open = value?.items.filter(({ closesAt }) => !isClosed(closesAt, now));
  return open?.length ? (
    <QuizCards quizzes={open.map(withFacts)} />
  ) : (
    <Pending why={pending}>
      <Empty icon={ListChecks} title="No quiz is open just now." />
    </Pending>
  );
}

/** The quizzes that the member has played or begun, and that this phone does not hold. */
function usePlayedButMissing(): { id: string; title: string }[] {
  const held = useRecords('quizzes').value?.items;
  const played = [...(useAttempts() ?? []), ...useRuns().runs];
  const missing = played.filter(({ quizId }) => held?.every(({ id }) => id !== quizId));
  return [...new Map(missing.map(({ quizId, title }) => [quizId, { id: quizId, title }])).values()];
}

function Closed({ page, onPage }: { page: number; onPage(page: number): void }) {
  // In the server's timestamp format. A quiz counts as closed from that very millisecond.
  const before = new Date(useNow() + 1).toISOString().replace('T', ' ');
  const range = { by: 'closesAt', before, page, pageSize: PAGE_SIZE };
  const { value: list, pending, failure, retry } = useHistory('quizzes', range);
  const missing = usePlayedButMissing();
  // The address can name a page of history that is still being fetched.
  if (list?.more && pending === 'loading' && page > list.pages) return <Loading />;
  const listed = list !== undefined && list.items.length > 0;
  // Until the phone has every closed quiz, a missing one may be among the older ones.
  const facts = list?.more || pending ? 'An earlier quiz' : 'No longer offered';
  return (
    <div className="grid grid-cols-1 gap-4">
      {listed && <QuizCards quizzes={list.items.map(withFacts)} />}
      {failure && (
        <NotFetched
          title={`${listed ? 'Older' : 'Closed'} quizzes are not on this phone`}
          failure={failure}
          retry={retry}
        />
      )}
      {!listed && !failure && missing.length === 0 && (
        <Pending why={pending}>
          <Empty icon={ListChecks} title="No quiz has closed yet." />
        </Pending>
      )}
      {listed && list.pages > 1 && (
        <div className="-mt-4">
          <Pager page={list.page} pages={list.pages} more={list.more} onPage={onPage} />
        </div>
      )}
      {missing.length > 0 && (
        <Section title="Your other quizzes">
          <QuizCards quizzes={missing.map((quiz) => ({ ...quiz, facts }))} />
        </Section>
      )}
    </div>
  );
}

export default function QuizzesPage() {
  const { page, filters, setPage, setFilter } = useListAddress<'when'>();
  const when = filters.when === 'closed' ? 'closed' : '';
  return (
    <Page title="Quizzes" lead="A minute for each question, with or without a network.">
      <div className="mb-4 flex">
        <Choices
          hideLabel
          label="Which quizzes"
          options={WHEN}
          value={when}
          onChange={(value) => setFilter('when', value)}
        />
      </div>
      {when ? <Closed page={page} onPage={setPage} /> : <Open />}
    </Page>
  );
}
