import { useSearch } from '@tanstack/react-router';
import { useServerRecord } from '@/data/remote/admin/use-editor';
import { Editing } from '@/ui/admin/editing';
import { Page } from '@/ui/layout/page';
import { QuizForm, type StoredQuiz } from './quiz-form';

export default function QuizFormPage() {
  const { id = 'new' } = useSearch({ from: '/officers/admin/quizForm' });
  const remote = useServerRecord<StoredQuiz>('quizzes', id);
  return (
    <Page
      title={id === 'new' ? 'Create quiz' : 'Edit quiz'}
      back={{ to: '/admin/quizzes', label: 'Manage quizzes' }}
      width="medium"
    >
      <Editing
        id={id}
        remote={remote}
        failed={remote.failure?.status === 404 ? 'Quiz not found' : 'Failed to fetch the quiz'}
      >
        {(quiz, restart) => <QuizForm quiz={quiz} restart={restart} />}
      </Editing>
    </Page>
  );
}
