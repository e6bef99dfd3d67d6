import { Undo2 } from 'lucide-react';
import { formatMoney } from '@/domain/core/money';
import { Button } from '@/ui/controls/button';
import { useAction } from '@/ui/controls/use-action';
import { confirm } from '@/ui/feedback/confirm';

interface UndoButtonProps {
  label?: string;
  name: string;
  cash: number;
  /** For a button in a list, which is easily hit by mistake. One that takes back cash always asks. */
  asks?: boolean;
  onUndo(): Promise<void>;
}

export function UndoButton({ label = 'Undo', name, cash, asks, onUndo }: UndoButtonProps) {
  const [, run] = useAction('This was not undone');
  async function undo(): Promise<void> {
    const money = cash > 0 ? ` Hand back ${formatMoney(cash)}: it comes off the door’s cash and out of the book.` : '';
    const question = { title: `${label} this admission?`, message: `It will no longer count for ${name}.${money}` };
    if ((!asks && cash === 0) || (await confirm({ ...question, confirm: label }))) await onUndo();
  }
  return (
    <Button look={asks ? 'quiet' : 'secondary'} icon={Undo2} aria-label={`${label}: ${name}`} onClick={() => run(undo)}>
      {label}
    </Button>
  );
}
