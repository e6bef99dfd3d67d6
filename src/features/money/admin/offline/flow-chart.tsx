import { formatMoney } from '@/domain/core/money';
import { type Flow, formatPeriod, isMonth } from '@/domain/money/report';

const [TOP, BASE, HEIGHT] = [18, 150, 170];
const compact = new Intl.NumberFormat('en', { notation: 'compact' });

/** The least of 2, 4, 6, 8 or 10 times a power of ten that reaches `amount`, so that its half is round too. */
function roundedUp(amount: number): number {
  const step = 2 * 10 ** Math.floor(Math.log10(amount));
  return Math.ceil(amount / step) * step;
}

const inWords = ({ period, moneyIn, moneyOut }: Flow): string =>
  `${formatPeriod(period)}: ${formatMoney(moneyIn)} in, ${formatMoney(moneyOut)} out`;

/** Money in is solid and money out is outlined, so that they differ on a black and white print too. */
const SERIES = [
  { figure: 'moneyIn', label: 'In', look: 'fill-primary stroke-primary' },
  { figure: 'moneyOut', label: 'Out', look: 'fill-gilt-tint stroke-gilt' },
] as const;

/** Widths are percentages, so it fits any screen while its text keeps its size. */
export function FlowChart({ flows }: { flows: Flow[] }) {
  const amounts = flows.flatMap(({ moneyIn, moneyOut }) => [moneyIn, moneyOut]);
  if (!amounts.some(Boolean)) return null;
  const most = roundedUp(Math.max(1000, ...amounts));
  // A month can be negative, when it holds only the reversal of an entry in a closed one.
  const yOf = (amount: number): number => BASE - (Math.max(0, amount) / most) * (BASE - TOP);
  const slot = 100 / flows.length;
  const bar = Math.min(slot * 0.32, 5);
  const labelEvery = Math.ceil(flows.length / (isMonth(flows[0]?.period ?? '') ? 12 : 8));
  return (
    <figure className="card break-inside-avoid p-4">
      <figcaption className="flex flex-wrap items-center gap-x-4 text-sm">
        <span className="mr-auto font-semibold">In and out, in UGX</span>
        {SERIES.map(({ label, look }) => (
          <span key={label} className="flex items-center gap-1.5 text-muted">
            <svg aria-hidden="true" className="size-3">
              <rect x={1} y={1} width={10} height={10} rx={2} className={look} />
            </svg>
            {label}
          </span>
        ))}
      </figcaption>
      <svg
        role="img"
        aria-label={flows.map(inWords).join('. ')}
        height={HEIGHT}
        className="mt-1 ml-8 w-[calc(100%-32px)] overflow-visible fill-muted text-[10px] sm:text-xs"
      >
        {[0, most / 2, most].map((amount) => (
          <g key={amount}>
            <line x2="100%" y1={yOf(amount)} y2={yOf(amount)} className="stroke-line" />
            <text x={-5} y={yOf(amount) + 4} textAnchor="end">
              {compact.format(amount)}
            </text>
          </g>
        ))}
        {flows.map((flow, index) => {
          const middle = slot * (index + 0.5);
          return (
            <g key={flow.period}>
              <title>{inWords(flow)}</title>
              {SERIES.map(({ figure, look }, side) => (
                <rect
                  key={figure}
                  x={`${middle + (side ? 0.25 : -bar - 0.25)}%`}
                  y={yOf(flow[figure])}
                  width={`${bar}%`}
                  height={BASE - yOf(flow[figure])}
                  rx={2}
                  className={look}
                />
              ))}
              {index % labelEvery === 0 && (
                <text x={`${middle}%`} y={HEIGHT - 4} textAnchor="middle">
                  {isMonth(flow.period) ? formatPeriod(flow.period).slice(0, 3) : flow.period}
                </text>
              )}
            </g>
          );
        })}
      </svg>
    </figure>
  );
}
