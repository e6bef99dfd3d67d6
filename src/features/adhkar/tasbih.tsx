import { RotateCcw } from 'lucide-react';
import { persisted } from '@/data/store/persisted';
import { MEMBER_PREFIX } from '@/data/store/saved';
import { readFields } from '@/domain/core/fields';
import { Button } from '@/ui/controls/button';
import { Choices, plainOptions } from '@/ui/controls/choices';
import { confirm } from '@/ui/feedback/confirm';
import { buzz, Counter, Undo } from './counter';

const useTasbih = persisted(`${MEMBER_PREFIX}tasbih`, (saved) => readFields({ count: 0, round: 33 }, saved));

function countBy(by: 1 | -1): void {
  const { count, round } = useTasbih.getState();
  useTasbih.setState({ count: count + by });
  buzz(by > 0 && (count + by) % round === 0);
}

export function Tasbih() {
  const { count, round } = useTasbih();
  // A round shows as full until the next one begins.
  const inRound = count && ((count - 1) % round) + 1;
  async function reset(): Promise<void> {
    const question = { title: 'Reset the tasbih?', message: `Its count of ${count} goes back to zero.` };
    if (await confirm({ ...question, confirm: 'Reset' })) useTasbih.setState({ count: 0 });
  }
  return (
    <>
      <Counter name="tasbih" share={inRound / round} className="min-h-72" onCount={() => countBy(1)}>
        <span className="text-7xl font-bold">{count}</span>{' '}
        <span className="mt-2">
          {count ? `Round ${Math.ceil(count / round)} · ${inRound} of ${round}` : 'Tap to count'}
        </span>
      </Counter>
      <div className="flex flex-wrap items-end gap-2">
        <Choices
          label="Rounds of"
          className="mr-auto"
          options={plainOptions(['33', '100'])}
          value={String(round)}
          onChange={(chosen) => useTasbih.setState({ round: Number(chosen) })}
        />
        <Button look="secondary" icon={RotateCcw} disabled={count === 0} onClick={reset}>
          Reset
        </Button>
        <Undo name="tasbih" count={count} onUndo={() => countBy(-1)} />
      </div>
    </>
  );
}
