import { Trash2 } from 'lucide-react';
import { Button } from '../controls/button';
import { useAction } from '../controls/use-action';
import { confirm } from '../feedback/confirm';
import { toast } from '../feedback/toast';

interface DeleteButtonProps {
  /** The kind of thing, such as 'event', and which one. */
  what: string;
  name: string;
  label?: string;
  /** What else goes with it. */
  warning?: string;
  done: string;
  failed: string;
  onDelete(): Promise<void>;
}

export function DeleteButton({ what, name, label = 'Delete', warning, done, failed, onDelete }: DeleteButtonProps) {
  const [busy, run] = useAction(failed);
  async function ask(): Promise<void> {
    const message = `“${name}” will be deleted for everyone. ${warning ? `${warning} ` : ''}This cannot be undone.`;
    if (!(await confirm({ title: `Delete this ${what}?`, message, confirm: 'Delete' }))) return;
    await run(() => onDelete().then(() => toast.success(done)));
  }
  return (
    <Button
      look="quietDanger"
      icon={Trash2}
      className="text-sm"
      busy={busy}
      aria-label={`${label} ${name}`}
      onClick={ask}
    >
      {label}
    </Button>
  );
}
