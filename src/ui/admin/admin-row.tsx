import type { ReactNode } from 'react';
import { classes } from '../classes';
import { Picture } from '../media/picture';

export interface AdminRowProps {
  title: string;
  badges?: ReactNode;
  /** Leave it out if these records never have pictures. `undefined` shows a placeholder. */
  picture?: Blob | string | undefined;
  actions?: ReactNode;
  /** Keeps a short action or two beside the title on a phone as well, for a long list. */
  compact?: boolean;
  /** The smaller line under the title. */
  detail: ReactNode;
}

/** One line of a table on a wide screen, and a card with its actions beneath on a phone. */
export function AdminRow({ title, badges, actions, detail, compact, ...rest }: AdminRowProps) {
  return (
    <div className={compact ? 'flex flex-wrap items-center' : 'flex flex-col md:flex-row md:items-center'}>
      <div
        className={classes(
          'flex min-w-0 grow flex-wrap items-start gap-3.5 p-3 md:basis-0 md:items-center',
          compact && 'basis-[9rem]',
        )}
      >
        {'picture' in rest && <Picture src={rest.picture} alt="" className="size-16 shrink-0 rounded-xl" />}
        <div className="min-w-0 grow basis-[9rem] self-center">
          <div className="mb-0.5 flex flex-wrap items-center gap-x-1.5 gap-y-1">
            <h2 dir="auto" className="min-w-0 font-semibold">
              {title}
            </h2>
            {badges}
          </div>
          <p className="text-sm text-muted">{detail}</p>
        </div>
      </div>
      <div
        className={classes(
          'flex flex-wrap items-center justify-end border-line px-1 py-1 text-sm empty:hidden max-sm:*:gap-1.5 max-sm:*:px-2',
          !compact && 'max-md:border-t',
        )}
      >
        {actions}
      </div>
    </div>
  );
}
