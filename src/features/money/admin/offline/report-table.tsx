import { formatNumber } from '@/domain/core/checks';
import { FIGURE_NAMES, FIGURES, type Figures, type Statement } from '@/domain/money/report';
import { classes } from '@/ui/classes';

const CELL = 'sm:px-4 sm:py-2.5 print:px-2 print:py-1';

/** On a phone a row is a small card, in which each figure has its own heading. */
function Row({ name, isTotal, ...figures }: Figures & { name: string; isTotal?: boolean }) {
  return (
    <tr
      className={classes(
        'break-inside-avoid border-t border-line max-sm:block max-sm:px-4 max-sm:py-3',
        isTotal && 'bg-sunken font-bold print:border-edge',
      )}
    >
      <th scope="row" className={classes(CELL, 'text-left wrap-anywhere max-sm:block max-sm:text-base')}>
        <bdi className={isTotal ? '' : 'font-semibold'}>{name}</bdi>
      </th>
      {FIGURE_NAMES.map((figure) => (
        <td
          key={figure}
          className={classes(
            CELL,
            'flex-wrap justify-between text-right whitespace-nowrap tabular-nums',
            figure === 'moved' && figures.moved === 0 ? 'max-sm:hidden' : 'max-sm:flex',
            figure === 'carried' && 'font-bold',
            figure === 'carried' && figures.carried < 0 && 'text-danger',
          )}
        >
          <span className="font-normal text-muted sm:hidden">{FIGURES[figure]}</span>
          {formatNumber(figures[figure]).replace('-', '−')}
        </td>
      ))}
    </tr>
  );
}

export function ReportTable({ heading, statement }: { heading: string; statement: Statement }) {
  return (
    <div className="card overflow-hidden print:overflow-visible print:rounded-none print:border-0">
      <table className="w-full text-sm max-sm:-mt-px max-sm:block">
        <thead className="text-muted max-sm:hidden">
          <tr>
            <th className={classes(CELL, 'text-left font-semibold')}>{heading}</th>
            {Object.values(FIGURES).map((label) => (
              <th key={label} className={classes(CELL, 'w-[15%] text-right font-semibold')}>
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody className="max-sm:block">
          {statement.rows.map((row) => (
            <Row key={row.id} {...row} />
          ))}
          <Row name="Total" isTotal {...statement.total} />
        </tbody>
      </table>
    </div>
  );
}
