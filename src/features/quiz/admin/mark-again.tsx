import { sendChange } from '@/data/remote/admin/save-record';
import { formatNumber } from '@/domain/core/checks';
import type { MarkedAgain } from '@/domain/quiz/quiz';
import { Button } from '@/ui/controls/button';
import { useAction } from '@/ui/controls/use-action';
import { confirm } from '@/ui/feedback/confirm';
import { Notice } from '@/ui/feedback/notice';
import { toast } from '@/ui/feedback/toast';

const count = (number: number, what: string): string => `${formatNumber(number)} ${what}${number === 1 ? '' : 's'}`;

/** Offered while `outdated` attempts are marked by an answer, or by marks, that the quiz no longer has. */
export function MarkAgain({ quizId, outdated }: { quizId: string; outdated: number }) {
  const [busy, run] = useAction('Marking again did not finish');
  if (outdated === 0) return null;
  async function mark(): Promise<void> {
    const agreed = await confirm({
      title: `Mark ${count(outdated, 'attempt')} again?`,
      message:
        'Scores can go down as well as up, on members’ phones and on the leaderboard. A question that was reworded or removed keeps its old marking.',
      confirm: 'Mark again',
      look: 'primary',
    });
    if (!agreed) return;
    await run(async () => {
      const { changed } = await sendChange<MarkedAgain>(`/api/jamaa/quizzes/${quizId}/mark-again`);
      toast.success('Marked again', `${count(changed, 'score')} changed.`);
    });
  }
  const action = (
    <Button busy={busy} onClick={mark}>
      Mark again
    </Button>
  );
  return (
    <Notice tone="warning" className="col-span-full" title="This quiz has been corrected" action={action}>
      The old answers or marks still count in {count(outdated, 'attempt')}.
    </Notice>
  );
}
