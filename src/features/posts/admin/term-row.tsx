import { CalendarRange, UserMinus } from 'lucide-react';
import { deleteRecord, saveRecord } from '@/data/remote/admin/save-record';
import { addDays, formatDay } from '@/domain/core/calendar';
import { useToday } from '@/features/core/clock';
import { IconButton } from '@/ui/controls/button';
import { useAction } from '@/ui/controls/use-action';
import { confirm } from '@/ui/feedback/confirm';
import { toast } from '@/ui/feedback/toast';
import type { StoredTerm } from './use-posts';

export function TermRow({ term, onEdit }: { term: StoredTerm; onEdit(): void }) {
  const { id, name, title, firstDay, lastDay } = term;
  const today = useToday();
  const [, run] = useAction('The term was not ended');
  const upcoming = firstDay > today;

  async function end(): Promise<void> {
    const message = `${name} ${upcoming ? `will not become ${title}` : `loses the duties of ${title} at once`}.`;
    if (!(await confirm({ title: 'End this term?', message, confirm: 'End term' }))) return;
    // A term that has not had a whole day leaves nothing to keep.
    if (firstDay >= today) await deleteRecord('committeeTerms', id);
    else await saveRecord({ collection: 'committeeTerms', id, values: { lastDay: addDays(today, -1) } });
    toast.success('Term ended');
  }

  return (
    <li className="flex items-center py-1.5 pr-1 pl-4">
      <p className="min-w-0 flex-1">
        <bdi className="font-semibold">{name}</bdi>
        <span className="block text-sm text-muted">
          {upcoming ? `From ${formatDay(firstDay, today)} until` : 'Until'} {formatDay(lastDay, today)}
        </span>
      </p>
      <IconButton icon={CalendarRange} label={`Change the term of ${name}`} onClick={onEdit} />
      <IconButton look="quietDanger" icon={UserMinus} label={`End the term of ${name}`} onClick={() => run(end)} />
    </li>
  );
}
