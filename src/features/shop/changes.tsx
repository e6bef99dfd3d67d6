import type { ReactNode } from 'react';
import { Notice } from '@/ui/feedback/notice';

/** What is different from when the member looked, and what they can do about it. */
export function Changes({ title, changes, action }: { title: string; changes: string[]; action: ReactNode }) {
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
