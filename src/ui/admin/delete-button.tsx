import { Trash2 } from 'lucide-react';
import { Button } from '../controls/button';
import { useAction } from '../controls/use-action';
import { confirm } from '../feedback/confirm';
import { toast } from '../feedback/toast';

export interface DeleteButtonProps {
  /** The kind of thing, such as 'event', and which one. */
  what: string;
  name: string;
  label?: string;
  /** What goes with it. A function is called at the tap, to count that on the server. */
  warning: string | (() => Promise<string>);
  done: string;
  failed: string;
  onDelete(): Promise<void>;
}

export function DeleteButton({ what, name, label = 'Delete', warning, done, failed, onDelete }: DeleteButtonProps) {
  const [busy, run] = useAction(failed);
  async function ask(): Promise<void> {
    const loss = typeof warning === 'function' ? await warning() : warning;
    const message = `“${name}” will be deleted for everyone, and this cannot be undone. ${loss}`;
    if (!(await confirm({ title: `Delete this ${what}?`, message, confirm: 'Delete' }))) return;
    await onDelete();
    toast.success(done);
  }
  return (
    <Button
      look="quietDanger"
      icon={Trash2}
      className="text-sm"
      busy={busy}
      aria-label={`${label} ${name}`}
      onClick={() => run(ask)}
    >
      {label}
    </Button>
  );
}
