import { useState } from 'react';
import { newId } from '@/data/outbox/new-id';
import { submitWrite } from '@/data/outbox/submit';
import { formatNumber, tooLong } from '@/domain/core/checks';
import { LIMITS } from '@/domain/core/limits';
import { countOf, isCounted } from '@/domain/shop/availability';
import { type Count, countProblem, countsProblem, sizesOf } from '@/domain/stock/counts';
import { Button } from '@/ui/controls/button';
import { Dialog, DialogActions } from '@/ui/feedback/dialog';
import { TextField } from '@/ui/forms/field';
import { Form, useForm } from '@/ui/forms/form';
import { serverTime } from '../../server-clock';
import type { Product } from './use-stock';

interface Props {
  type: 'stock.deliver' | 'stock.recount';
  product: Product;
  /** How many of a size are set aside for open orders, if that is known. */
  setAside(size: string): number | undefined;
  onClose(): void;
}

/** `1,200` and `1 200` are 1200. */
const readCount = (typed: string): number =>
  /^(\d+|\d{1,3}([, ]\d{3})+)$/.test(typed) ? Number(typed.replace(/\D/g, '')) : Number.NaN;

export function CountDialog({ type, product, setAside, onClose }: Props) {
  // A recount dates from when it began, so that a sale made while it is being typed still comes off.
  const [{ id, at, sizes, isFirst }] = useState(() => ({
    id: newId(),
    at: serverTime(),
    sizes: sizesOf(product),
    isFirst: !isCounted(product.stock),
  }));
  const isDelivery = type === 'stock.deliver';
  const nameOf = (size: string): string => `size ${size}`;
  const countsIn = (typed: Record<string, string>): Count[] =>
    sizes.flatMap((size) => {
      const text = typed[nameOf(size)]?.trim() || (isFirst ? '0' : '');
      return text && !(isDelivery && text === '0') ? { size, quantity: readCount(text) } : [];
    });
  const form = useForm<Record<string, string>>({
    initial: Object.fromEntries([...sizes.map(nameOf), 'note'].map((name) => [name, ''])),
    check(values) {
      const [counts, least] = [countsIn(values), isDelivery ? 1 : 0];
      const isBlank = sizes.every((size) => !values[nameOf(size)]?.trim()) || counts.length === 0;
      const problems = Object.fromEntries(counts.map((count) => [nameOf(count.size), countProblem(count, least)]));
      if (isBlank) problems[nameOf(sizes[0] ?? '')] = countsProblem([], least);
      return { values, problems: { ...problems, note: tooLong('The note', values.note ?? '', LIMITS.title) } };
    },
    async submit(values) {
      const payload = { product: product.id, counts: countsIn(values), note: values.note ?? '' };
      await submitWrite(type, { ...payload, at: isDelivery ? serverTime() : at }, { id });
      onClose();
    },
    failed: 'This was not saved',
  });
  const field = (name: string) => ({ ...form.field(name), value: form.values[name] ?? '' });
  function hintFor(size: string): string | undefined {
    if (!isDelivery && setAside(size)) return `Leave out the ${setAside(size)} for open orders`;
    return isFirst ? undefined : `Now ${formatNumber(countOf(product.stock, size))}`;
  }
  return (
    <Dialog title={isDelivery ? 'Record a delivery' : isFirst ? 'Start counting' : 'Recount'} onClose={onClose}>
      <Form form={form}>
        <p className="text-muted">
          {isDelivery
            ? 'How many of each size arrived?'
            : `Count what is free to sell, and leave out goods for Pending and Shipped orders. A size left empty ${isFirst ? 'is sold out' : 'stays as it is'}.`}
        </p>
        <div className="grid grid-cols-2 gap-3">
          {sizes.map((size) => (
            <TextField
              key={size}
              label={size}
              inputMode="numeric"
              autoComplete="off"
              hint={hintFor(size)}
              {...field(nameOf(size))}
            />
          ))}
        </div>
        <TextField optional label="Note" autoComplete="off" {...field('note')} />
        <DialogActions onCancel={onClose}>
          <Button type="submit" busy={form.busy}>
            Save
          </Button>
        </DialogActions>
      </Form>
    </Dialog>
  );
}
