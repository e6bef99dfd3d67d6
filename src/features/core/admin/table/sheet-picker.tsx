import { useState } from 'react';
import type { Tables } from './columns';
import type { TableFile } from './sheet';
import { TableChoice } from './table-choice';
import { TablePicker } from './table-picker';

/** Which file is open, and which of the tables that `findTables` sees in it. Show it with `SheetPicker`. */
export function useSheetChoice(findTables: (file: TableFile) => Tables) {
  const [file, setFile] = useState<{ name: string; tables: Tables; chosen: number; pickedAt: number }>();
  const sheet = file?.tables.sheets[file.chosen];
  return {
    /** `key` is for the component that imports the sheet, so that it starts afresh with each. */
    open: file && sheet && { ...file, sheet, key: `${file.pickedAt} ${file.chosen}` },
    read(table: TableFile, name: string): void {
      const tables = findTables(table);
      setFile({ name, tables, chosen: tables.likeliest, pickedAt: Date.now() });
    },
    choose: (chosen: number): void => setFile((now) => now && { ...now, chosen }),
    /** Goes to the file's next table, or closes the file after its last. */
    moveOn: (): void =>
      setFile((now) => (now?.tables.sheets[now.chosen + 1] ? { ...now, chosen: now.chosen + 1 } : undefined)),
    close: (): void => setFile(undefined),
  };
}

export function SheetPicker({ open, read, choose, close }: ReturnType<typeof useSheetChoice>) {
  return (
    <>
      <TablePicker onStart={close} onRead={read} look={open ? 'secondary' : 'primary'}>
        {open && <bdi className="min-w-0 self-center text-sm text-muted wrap-anywhere">{open.name}</bdi>}
      </TablePicker>
      {open && <TableChoice sheets={open.tables.sheets} chosen={open.chosen} onChange={choose} />}
    </>
  );
}
