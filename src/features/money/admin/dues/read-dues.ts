import { callServer } from '@/data/remote/call-server';
import { memberToken } from '@/data/session/credentials';
import { DUES_ROUTE, DUES_STATES, type DuesPage, type DuesRow, leftToPay } from '@/domain/money/dues';
import type { Semester } from '@/domain/money/setup';
import { phoneCell } from '@/features/core/admin/csv';
import { exportTable } from '@/features/core/admin/export';
import { saveFile } from '@/ui/device/save-file';

export type DuesQuery = Record<'semester' | 'state' | 'q', string>;

export function readDues(query: DuesQuery, page: number, perPage: number): Promise<DuesPage> {
  const search = new URLSearchParams({ ...query, page: String(page), perPage: String(perPage) });
  return callServer(`${DUES_ROUTE}?${search}`, { token: memberToken });
}

/** The rows of the list as it is searched and filtered. */
export async function exportDues(query: DuesQuery, semester: Semester): Promise<void> {
  const rows = new Map<string, DuesRow>();
  for (let page = 1, last = 1; page <= last; page++) {
    const { items, pages } = await readDues(query, page, 1000);
    for (const row of items) rows.set(row.id, row);
    last = pages;
  }
  const csv = await exportTable('dues', [...rows.values()], {
    Name: ({ name }) => name,
    Phone: ({ phone }) => phoneCell(phone),
    Semester: () => semester.name,
    Dues: () => semester.amount,
    Paid: ({ paid }) => paid,
    Left: ({ paid, state }) => leftToPay(semester.amount, paid, state),
    Status: ({ state }) => DUES_STATES[state],
  });
  saveFile(`dues-${semester.firstDay}.csv`, csv);
}
