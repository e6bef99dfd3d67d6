import { useCallback, useRef } from 'react';
import { confirm } from '@/ui/feedback/confirm';
import { focusQuestion, type QuestionAction, type TypedQuestion } from './question-editor';

export const isBlank = ({ question, options, explanation }: TypedQuestion): boolean =>
  ![question, explanation, ...options].some((text) => text.trim());

function apply(questions: TypedQuestion[], key: string, action: QuestionAction): TypedQuestion[] {
  const index = questions.findIndex((question) => question.key === key);
  const [question, others] = [questions[index], questions.toSpliced(index, 1)];
  if (!question) return questions;
  if (action === 'remove') return others;
  return 'change' in action
    ? questions.with(index, { ...question, ...action.change })
    : others.toSpliced(index + action.moveBy, 0, question);
}

/** Changes, moves or removes a question. The function keeps its identity, so memoised editors do not render again. */
export function useQuestionActions(questions: TypedQuestion[], onChange: (questions: TypedQuestion[]) => void) {
  const latest = useRef({ questions, onChange });
  latest.current = { questions, onChange };
  return useCallback(async (key: string, action: QuestionAction) => {
    const isIt = (question: TypedQuestion): boolean => question.key === key;
    const removed = action === 'remove' && latest.current.questions.find(isIt);
    if (
      removed &&
      !isBlank(removed) &&
      !(await confirm({ title: 'Remove this question?', message: removed.question, confirm: 'Remove' }))
    )
      return;
    const before = latest.current.questions;
    const after = apply(before, key, action);
    latest.current.onChange(after);
    // The button that was pressed may have gone, or become disabled.
    if (action === 'remove') focusQuestion(after[Math.min(before.findIndex(isIt), after.length - 1)]);
    else if ('moveBy' in action) focusQuestion(after.find(isIt));
  }, []);
}
