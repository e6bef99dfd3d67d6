import type { ReactNode } from 'react';
import { Notice } from '@/ui/feedback/notice';

/** Lists what changed in the shop since the member filled their cart, such as a price, and what they can do about it. */
export function ChangesNotice({ title, changes, action }: { title: string; changes: string[]; action: ReactNode }) {
  return (
    <Notice tone="warning" title={title} action={action}>
      <ul className="mt-1 grid grid-cols-1 gap-1">
        {changes.map((change) => (
          <li key={change}>{change}</li>
        ))}
      </ul>
    </Notice>
  );
}
