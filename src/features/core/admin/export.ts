import { callAsMember } from '@/data/remote/as-member';
import type { Download } from '@/domain/core/audit';
import { ROUTES } from '@/domain/core/protocol';
import { toCsv } from './csv';

/** A CSV of people's details, once the server has recorded who is taking it. */
export async function exportTable<Item>(
  what: Download,
  items: Item[],
  columns: Parameters<typeof toCsv<Item>>[1],
): Promise<Blob> {
  await callAsMember((pb) => pb.send(ROUTES.exports, { method: 'POST', body: { what, count: items.length } }));
  return new Blob([toCsv(items, columns)], { type: 'text/csv' });
}
