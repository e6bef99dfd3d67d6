import { UserCheck, UserPlus, X } from 'lucide-react';
import { useState } from 'react';
import type { Appointment } from '@/domain/posts/handover';
import { MemberPicker } from '@/features/core/admin/member-picker';
import { Button, IconButton } from '@/ui/controls/button';
import { Dialog, DialogActions } from '@/ui/feedback/dialog';
import type { HeldPost } from './use-posts';

export type NextHolder = Appointment & { name: string };

interface NextHoldersProps {
  post: HeldPost;
  /** Of this post alone. */
  holders: NextHolder[];
  onChange(holders: NextHolder[]): void;
}

/** One post in a handover: who holds it now, and who is to. */
export function NextHolders({ post, holders, onChange }: NextHoldersProps) {
  const [picking, setPicking] = useState(false);
  const isNamed = (id: string): boolean => holders.some(({ userId }) => userId === id);
  function add(userId: string, name: string): void {
    if (!isNamed(userId)) onChange([...holders, { post: post.id, userId, name }]);
    setPicking(false);
  }
  const present = [...new Map(post.terms.map(({ userId, name }) => [userId, name]))];
  return (
    <li className="px-4 pt-3 pb-1.5">
      <h3 className="font-bold">
        <bdi>{post.title}</bdi>
      </h3>
      <p className="text-sm text-muted">
        {present.length > 0 ? `Appointed so far: ${present.map(([, name]) => name).join(', ')}` : 'Vacant'}
      </p>
      {holders.map(({ userId, name }) => (
        <div key={userId} className="mt-2 flex items-center rounded-xl bg-tint pl-3">
          <bdi className="min-w-0 flex-1 font-semibold">{name}</bdi>
          <IconButton
            icon={X}
            label={`Remove ${name} from ${post.title}`}
            onClick={() => onChange(holders.filter((holder) => holder.userId !== userId))}
          />
        </div>
      ))}
      <div className="-mx-3 flex flex-wrap text-sm">
        <Button look="quiet" icon={UserPlus} aria-label={`Choose ${post.title}`} onClick={() => setPicking(true)}>
          Choose
        </Button>
        {present
          .filter(([userId]) => !isNamed(userId))
          .map(([userId, name]) => (
            <Button key={userId} look="quiet" icon={UserCheck} onClick={() => add(userId, name)}>
              Keep {name}
            </Button>
          ))}
      </div>
      {picking && (
        <Dialog title={`The next ${post.title}`} onClose={() => setPicking(false)}>
          <MemberPicker onPick={({ id, name }) => add(id, name)} />
          <DialogActions onCancel={() => setPicking(false)} />
        </Dialog>
      )}
    </li>
  );
}
