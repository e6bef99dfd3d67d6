import { linkOptions } from '@tanstack/react-router';
import { ChartBar, ListChecks } from 'lucide-react';
import { AdminList } from '@/features/core/admin/list/admin-list';
import { ButtonLink } from '@/ui/controls/button';
import { Badge } from '@/ui/feedback/badge';
import { QuizFacts } from '../attempt-words';
import type { StoredQuiz } from './quiz-form';

function ResultsLink({ id, title }: StoredQuiz) {
  return (
    <ButtonLink
      to="/admin/quiz-results/$id"
      params={{ id }}
      look="quiet"
      icon={ChartBar}
      aria-label={`Results of ${title}`}
    >
      Results
    </ButtonLink>
  );
}

export default function ManageQuizzesPage() {
  return (
    <AdminList<StoredQuiz>
      title="Manage quizzes"
      collection="quizzes"
      singular="quiz"
      plural="quizzes"
      icon={ListChecks}
      words={{ empty: 'No quizzes yet.' }}
      add={{ link: linkOptions({ to: '/admin/quizForm' }) }}
      row={(quiz) => ({
        title: quiz.title,
        badges: quiz.published ? <Badge tone="good">Published</Badge> : <Badge>Draft</Badge>,
        detail: <QuizFacts quiz={quiz} />,
        actions: <ResultsLink {...quiz} />,
        edit: linkOptions({ to: '/admin/quizForm', search: { id: quiz.id } }),
        deletable: { what: 'quiz and all its results' },
      })}
    />
  );
}
