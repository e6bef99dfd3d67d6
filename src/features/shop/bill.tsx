import { classes } from '@/ui/classes';

export interface BillRow {
  label: string;
  amount: string;
}

/** Amounts in a column, with the last row as their total. */
export function Bill({ rows }: { rows: BillRow[] }) {
  return (
    <dl className="grid grid-cols-1 gap-1.5">
      {rows.map(({ label, amount }, index) => {
        const last = index === rows.length - 1;
        return (
          <div
            // biome-ignore lint/suspicious/noArrayIndexKey: two lines can read alike, and rows never reorder
            key={index}
            className={classes(
              'flex flex-wrap justify-end gap-x-4',
              last ? 'mt-1 border-t border-line pt-2.5 text-lg font-bold' : 'text-[0.9375rem]',
            )}
          >
            <dt className={classes('min-w-0 grow basis-[6rem]', !last && 'text-muted')}>{label}</dt>
            <dd className="shrink-0 tabular-nums">{amount}</dd>
          </div>
        );
      })}
    </dl>
  );
}
