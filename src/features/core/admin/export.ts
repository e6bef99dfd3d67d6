import { callServer } from '@/data/remote/call-server';
import { memberToken } from '@/data/session/credentials';
import type { Download } from '@/domain/core/audit';
import { ROUTES } from '@/domain/core/protocol';
import { toCsv } from './csv';

export async function recordExport(what: Download, count: number): Promise<void> {
  await callServer(ROUTES.exports, { token: memberToken, body: { what, count }, onlyAsks: true });
}

/** A CSV of people's details, once the server has recorded who is taking it. */
export async function exportTable<Item>(
  what: Download,
  items: Item[],
  columns: Parameters<typeof toCsv<Item>>[1],
): Promise<Blob> {
  await recordExport(what, items.length);
  return new Blob([toCsv(items, columns)], { type: 'text/csv' });
}
