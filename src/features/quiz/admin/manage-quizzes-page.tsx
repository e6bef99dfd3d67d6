import { linkOptions } from '@tanstack/react-router';
import { ChartBar, ListChecks } from 'lucide-react';
import { readAll } from '@/data/remote/admin/use-list';
import { counted } from '@/domain/core/counted';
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

async function lossOf({ id, questions }: StoredQuiz): Promise<string> {
  const attempts = await readAll({ collection: 'quizScores', sort: 'created', where: { quizId: id }, fields: 'id' });
  return `With it go ${counted(questions.length, 'question')}, ${counted(attempts.length, 'attempt')} by members, and the leaderboard.`;
}

export default function ManageQuizzesPage() {
  return (
    <AdminList<StoredQuiz>
      title="Manage quizzes"
      collection="quizzes"
      singular="quiz"
      plural="quizzes"
      icon={ListChecks}
      whenEmpty="Tap New to type one, or to import its questions from a file."
      words={{ empty: 'No quizzes yet.' }}
      add={{ link: linkOptions({ to: '/admin/quizForm' }) }}
      row={(quiz) => ({
        title: quiz.title,
        badges: quiz.published ? <Badge tone="good">Published</Badge> : <Badge>Draft</Badge>,
        detail: <QuizFacts quiz={quiz} />,
        actions: <ResultsLink {...quiz} />,
        edit: linkOptions({ to: '/admin/quizForm', search: { id: quiz.id } }),
        deletable: { warning: () => lossOf(quiz) },
      })}
    />
  );
}
