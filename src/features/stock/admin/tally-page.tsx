import { useParams } from '@tanstack/react-router';
import { useRemote } from '@/data/remote/use-remote';
import { useRecord } from '@/data/store/use-records';
import { formatDay, formatLongDay } from '@/domain/core/calendar';
import { formatNumber } from '@/domain/core/checks';
import type { RecordOf } from '@/domain/core/kinds';
import { hasClosed } from '@/domain/shop/availability';
import { inOrderOf, type TallyRow } from '@/domain/stock/reports';
import { toCsv } from '@/features/core/admin/csv';
import { useToday } from '@/features/core/clock';
import { ExportButton } from '@/ui/admin/export-button';
import { Toolbar } from '@/ui/controls/button';
import { PrintButton } from '@/ui/controls/print-button';
import { saveFile } from '@/ui/device/save-file';
import { NotFound } from '@/ui/feedback/not-found';
import { Notice } from '@/ui/feedback/notice';
import { RemoteView } from '@/ui/feedback/remote-view';
import { Pending } from '@/ui/feedback/states';
import { Page } from '@/ui/layout/page';
import { readTally } from './read-tally';

const COUNTS: Record<string, (row: TallyRow) => number> = {
  'Open orders': ({ open }) => open,
  Delivered: ({ delivered }) => delivered,
  Stall: ({ stall }) => stall,
  Total: ({ open, delivered, stall }) => open + delivered + stall,
};

function Table({ rows }: { rows: TallyRow[] }) {
  const columns = Object.entries(COUNTS);
  return (
    <div className="card overflow-x-auto print:rounded-none">
      <table className="w-full text-right tabular-nums **:[td,th]:px-2 **:[td,th]:py-3 **:[td,th]:first:pl-4 **:[td,th]:first:text-left **:[td,th]:last:pr-4">
        <thead className="text-sm text-muted">
          <tr>
            {['Size', ...Object.keys(COUNTS)].map((name) => (
              <th key={name} scope="col" className="font-semibold">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.size} className="border-t border-line">
              <th scope="row" className="wrap-anywhere">
                <bdi>{row.size}</bdi>
              </th>
              {columns.map(([name, count]) => (
                <td key={name} className="last:text-lg last:font-bold">
                  {formatNumber(count(row))}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
        <tfoot className="border-t border-line bg-tint font-bold">
          <tr>
            <th scope="row">All</th>
            {columns.map(([name, count]) => (
              <td key={name} className="last:text-lg">
                {formatNumber(rows.reduce((sum, row) => sum + count(row), 0))}
              </td>
            ))}
          </tr>
        </tfoot>
      </table>
    </div>
  );
}

function Tally({ product }: { product: RecordOf<'products'> }) {
  const today = useToday();
  const read = async () => inOrderOf(product.sizes, await readTally(product.id));
  const tally = useRemote(`tally ${product.id} ${product.sizes}`, read);
  async function exportCsv(): Promise<void> {
    const csv = toCsv(await read(), { Product: () => product.name, Size: ({ size }) => size, ...COUNTS });
    saveFile('tally.csv', new Blob([csv], { type: 'text/csv' }));
  }
  return (
    <div className="grid grid-cols-1 gap-4">
      {product.closesOn &&
        (hasClosed(product, today) ? (
          <Notice>Orders closed on {formatDay(product.closesOn, today)}.</Notice>
        ) : (
          <Notice tone="warning">
            Orders are open through {formatDay(product.closesOn, today)}, so this can still grow.
          </Notice>
        ))}
      <RemoteView remote={tally} failed="The tally could not be fetched">
        {(rows) => <Table rows={rows} />}
      </RemoteView>
      <Toolbar>
        <ExportButton onExport={exportCsv} />
        <PrintButton />
      </Toolbar>
    </div>
  );
}

export default function TallyPage() {
  const { id } = useParams({ from: '/officers/admin/tally/$id' });
  const { value: product, pending } = useRecord('products', id);
  return (
    <Page
      title={product?.name ?? 'Tally'}
      lead={`Tally by size, ${formatLongDay(useToday())}`}
      back={{ to: '/admin/stock', label: 'Stock' }}
      width="medium"
    >
      {product ? (
        <Tally product={product} />
      ) : (
        <Pending why={pending}>
          <NotFound title="Product not found." />
        </Pending>
      )}
    </Page>
  );
}
