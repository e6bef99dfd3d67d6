import { ChartBar, ListChecks, Pencil, Plus } from 'lucide-react';
import { deleteRecord } from '@/data/remote/admin/save-record';
import { useList } from '@/data/remote/admin/use-list';
import { AdminList, AdminRow } from '@/ui/admin/admin-list';
import { DeleteButton } from '@/ui/admin/delete-button';
import { ButtonLink } from '@/ui/controls/button';
import { useListAddress } from '@/ui/device/use-list-address';
import { Badge } from '@/ui/feedback/badge';
import { Page } from '@/ui/layout/page';
import { QuizFacts } from '../attempt-words';
import type { StoredQuiz } from './quiz-form';

function QuizRow({ quiz }: { quiz: StoredQuiz }) {
  const { id, title, published } = quiz;
  const actions = (
    <>
      <ButtonLink
        to="/admin/quiz-results/$id"
        params={{ id }}
        look="quiet"
        icon={ChartBar}
        aria-label={`Results of ${title}`}
      >
        Results
      </ButtonLink>
      <ButtonLink to="/admin/quizForm" search={{ id }} look="quiet" icon={Pencil} aria-label={`Edit ${title}`}>
        Edit
      </ButtonLink>
      <DeleteButton
        what="quiz and all its results"
        name={title}
        done="Quiz deleted"
        failed="Failed to delete the quiz"
        onDelete={() => deleteRecord('quizzes', id)}
      />
    </>
  );
  return (
    <AdminRow
      title={title}
      badges={published ? <Badge tone="good">Published</Badge> : <Badge>Draft</Badge>}
      actions={actions}
    >
      <QuizFacts quiz={quiz} />
    </AdminRow>
  );
}

export default function ManageQuizzesPage() {
  const { page } = useListAddress();
  const list = useList<StoredQuiz>({ collection: 'quizzes', sort: '-created', pageSize: 10, page });
  const create = (
    <ButtonLink to="/admin/quizForm" icon={Plus}>
      New
    </ButtonLink>
  );
  return (
    <Page title="Manage quizzes" back={{ to: '/admin', label: 'Admin' }} action={create}>
      <AdminList
        label="Quizzes"
        remote={list}
        failed="Failed to fetch quizzes"
        empty={{ icon: ListChecks, title: 'No quizzes yet.' }}
      >
        {(quiz) => <QuizRow quiz={quiz} />}
      </AdminList>
    </Page>
  );
}
