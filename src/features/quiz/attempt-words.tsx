import { type Asked, isClosed, totalMarks } from '@/domain/quiz/quiz';
import { useMomentFormat, useNow } from '@/features/core/clock';
import { Badge } from '@/ui/feedback/badge';
import { describeMarks } from './player';
import type { Attempt } from './use-attempts';

export function describeResult({ write, practice, revealed, score, total }: Attempt): string {
  if (write)
    return { waiting: 'Saved on this phone', refused: 'Not accepted' }[write.state as string] ?? 'Being marked';
  return practice && !revealed ? 'Marked once the quiz closes' : `${score} of ${total}`;
}

export function AttemptBadges({ attempt: { practice, late } }: { attempt: Pick<Attempt, 'practice' | 'late'> }) {
  return practice ? <Badge>Practice</Badge> : late && <Badge tone="gold">Late</Badge>;
}

export function QuizFacts({ quiz: { questions, closesAt } }: { quiz: { questions: Asked[]; closesAt: string } }) {
  const [moment, now] = [useMomentFormat(), useNow()];
  const count = `${questions.length} ${questions.length === 1 ? 'question' : 'questions'}`;
  const closing = closesAt && `${isClosed(closesAt, now) ? 'Closed' : 'Closes'} ${moment(closesAt)}`;
  return [count, describeMarks(totalMarks(questions)), closing].filter(Boolean).join(' · ');
}
