import { X } from 'lucide-react';
import { useState } from 'react';
import { type Question, scoreOf, totalMarks } from '@/domain/quiz/quiz';
import { isFinished, QUESTION_TIME, RUN, type Run } from '@/domain/quiz/run';
import { IconButton } from '@/ui/controls/button';
import { Dialog } from '@/ui/feedback/dialog';
import { Player } from '../player';
import { Review } from '../review';

/** The member's own player, with nothing stored. */
export function Preview({ questions, onClose }: { questions: Question[]; onClose(): void }) {
  const [run, setRun] = useState<Run>(() => ({ ...RUN, questions, deadline: Date.now() + QUESTION_TIME }));
  return (
    <Dialog
      title="Preview"
      shape="wide"
      onClose={onClose}
      action={<IconButton icon={X} label="Close preview" onClick={onClose} />}
    >
      {isFinished(run) ? (
        <>
          <p className="mb-3 text-3xl font-bold text-primary">
            {scoreOf(questions, run.answers)} of {totalMarks(questions)}
          </p>
          <Review questions={questions} answers={run.answers} />
        </>
      ) : (
        <Player run={run} onChange={setRun} />
      )}
    </Dialog>
  );
}
