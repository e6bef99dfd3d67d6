import { CircleCheck, CircleDashed } from 'lucide-react';
import type { ReactNode } from 'react';

/** One line of the set-up checklist. */
export function Step({
  title,
  done,
  action,
  more,
  children,
}: {
  title: string;
  done: boolean;
  action?: ReactNode;
  more?: ReactNode;
  children: ReactNode;
}) {
  const Icon = done ? CircleCheck : CircleDashed;
  return (
    <li className="flex gap-3 p-4">
      <Icon className={`mt-0.5 size-5 shrink-0 ${done ? 'text-primary' : 'text-gilt'}`} />
      <div className="flex min-w-0 flex-1 items-start gap-x-4 gap-y-2 text-sm max-sm:flex-col sm:items-center">
        <div className="max-w-full min-w-0 flex-1">
          <p className="text-base font-semibold">
            {title}
            <span className="sr-only">: {done ? 'done' : 'to do'}.</span>
          </p>
          <p className="text-muted">{children}</p>
          {more}
        </div>
        {action}
      </div>
    </li>
  );
}
