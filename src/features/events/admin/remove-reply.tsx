import { UserMinus } from 'lucide-react';
import { deleteRecord } from '@/data/remote/admin/save-record';
import { IconButton } from '@/ui/controls/button';
import { useAction } from '@/ui/controls/use-action';
import { confirm } from '@/ui/feedback/confirm';
import { toast } from '@/ui/feedback/toast';

interface Props {
  collection: 'rsvps' | 'waitingList';
  id: string;
  name: string;
  /** What follows from it. */
  warning: string;
}

export function RemoveReply({ collection, id, name, warning }: Props) {
  const [, run] = useAction('They were not removed');
  async function remove(): Promise<void> {
    if (!(await confirm({ title: `Remove ${name}?`, message: warning, confirm: 'Remove' }))) return;
    await deleteRecord(collection, id);
    toast.success('Removed from the list');
  }
  return (
    <IconButton
      icon={UserMinus}
      label={`Remove ${name}`}
      look="quietDanger"
      className="-mr-2"
      onClick={() => run(remove)}
    />
  );
}
