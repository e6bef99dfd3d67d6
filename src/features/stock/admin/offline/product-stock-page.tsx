import { useParams } from '@tanstack/react-router';
import { ClipboardCheck, PackagePlus, Table2 } from 'lucide-react';
import { useState } from 'react';
import { saveRecord } from '@/data/remote/admin/save-record';
import { useRemote } from '@/data/remote/use-remote';
import { formatNumber } from '@/domain/core/checks';
import { countOf, isCounted } from '@/domain/shop/availability';
import { hasSize } from '@/domain/shop/product';
import { LOW, sizesOf } from '@/domain/stock/counts';
import { classes } from '@/ui/classes';
import { Button, ButtonLink, Toolbar } from '@/ui/controls/button';
import { useAction } from '@/ui/controls/use-action';
import { confirm } from '@/ui/feedback/confirm';
import { NotFound } from '@/ui/feedback/not-found';
import { Notice } from '@/ui/feedback/notice';
import { Pending } from '@/ui/feedback/states';
import { toast } from '@/ui/feedback/toast';
import { Page } from '@/ui/layout/page';
import { readTally } from '../read-tally';
import { CountDialog } from './count-dialog';
import { Moves } from './moves';
import { type Product, useStock } from './use-stock';

function SizeCard({ product, size, setAside }: { product: Product; size: string; setAside: number | undefined }) {
  const count = countOf(product.stock, size);
  return (
    <li className="card p-3">
      <bdi className="text-sm font-semibold wrap-anywhere">{size}</bdi>
      <p
        className={classes('text-2xl font-bold tabular-nums', count <= 0 ? 'text-danger' : count <= LOW && 'text-gilt')}
      >
        {formatNumber(count).replace('-', '−')}
      </p>
      {count < 0 && <p className="text-xs font-semibold text-danger">Below zero</p>}
      {!hasSize(product.sizes, size) && <p className="text-xs text-muted">No longer offered</p>}
      {setAside ? <p className="text-xs text-muted">+{formatNumber(setAside)} set aside</p> : null}
    </li>
  );
}

function ProductStock({ product }: { product: Product }) {
  const { id, name, stock } = product;
  const [open, setOpen] = useState<'stock.deliver' | 'stock.recount'>();
  const [busy, run] = useAction('The counting was not stopped');
  const tally = useRemote(`tally ${id}`, () => readTally(id)).value;
  const setAside = (size: string) => tally?.find((row) => hasSize([row.size], size))?.open;
  const counted = isCounted(stock);
  async function stop(): Promise<void> {
    const message = `Members can then order any number of ${name}, for as long as In stock is on. Its movements stay.`;
    if (!(await confirm({ title: 'Stop counting?', message, confirm: 'Stop counting' }))) return;
    await saveRecord({ collection: 'products', id, values: { stock: {} } });
    toast.success('No longer counted');
  }
  return (
    <div className="grid grid-cols-1 gap-4">
      {counted ? (
        <ul aria-label="Free to sell" className="grid grid-cols-[repeat(auto-fill,minmax(4.625rem,1fr))] gap-2">
          {sizesOf(product).map((size) => (
            <SizeCard key={size} product={product} size={size} setAside={setAside(size)} />
          ))}
        </ul>
      ) : (
        <Notice title="Not counted">
          Members can order any number. Once it is counted they see how many are left, and you are told when a size runs
          low.
        </Notice>
      )}
      {counted && !product.inStock && (
        <Notice tone="warning">Members cannot order it, because In stock is switched off in Manage products.</Notice>
      )}
      <Toolbar>
        {counted && (
          <Button icon={PackagePlus} onClick={() => setOpen('stock.deliver')}>
            Delivery
          </Button>
        )}
        <Button look={counted ? 'secondary' : 'primary'} icon={ClipboardCheck} onClick={() => setOpen('stock.recount')}>
          {counted ? 'Recount' : 'Start counting'}
        </Button>
        <ButtonLink to="/admin/tally/$id" params={{ id }} look="secondary" icon={Table2}>
          Tally
        </ButtonLink>
      </Toolbar>
      <Moves product={id} />
      {counted && (
        <Button look="quietDanger" busy={busy} className="justify-self-start" onClick={() => run(stop)}>
          Stop counting
        </Button>
      )}
      {open && <CountDialog type={open} product={product} setAside={setAside} onClose={() => setOpen(undefined)} />}
    </div>
  );
}

export default function ProductStockPage() {
  const { id } = useParams({ from: '/officers/admin/stock/$id' });
  const { value, pending } = useStock();
  const product = value?.products.find((one) => one.id === id);
  return (
    <Page
      title={product?.name ?? 'Stock'}
      lead="What is free to sell."
      back={{ to: '/admin/stock', label: 'Stock' }}
      width="medium"
    >
      {product ? (
        <ProductStock key={id} product={product} />
      ) : (
        <Pending why={pending}>
          <NotFound title="Product not found." />
        </Pending>
      )}
    </Page>
  );
}
