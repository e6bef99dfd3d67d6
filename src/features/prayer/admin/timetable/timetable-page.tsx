import { useMemo, useState } from 'react';
import { useServerRecord } from '@/data/remote/admin/use-editor';
import { readFields } from '@/domain/core/fields';
import { runningOut } from '@/domain/prayer/timetable-days';
import { DEFAULT_SETTINGS, SETTINGS_ID, type Settings } from '@/domain/settings/settings';
import type { Tables } from '@/features/core/admin/table/columns';
import type { TableFile } from '@/features/core/admin/table/sheet';
import { TableChoice } from '@/features/core/admin/table/table-choice';
import { TablePicker } from '@/features/core/admin/table/table-picker';
import { useToday } from '@/features/core/clock';
import { Notice } from '@/ui/feedback/notice';
import { RemoteView } from '@/ui/feedback/remote-view';
import { Page } from '@/ui/layout/page';
import { timetablesIn } from './find-columns';
import { HeldMonths } from './held-months';
import { SheetImport } from './sheet-import';

function Timetable({ stored }: { stored: Settings }) {
  const settings = useMemo(() => readFields(DEFAULT_SETTINGS, stored), [stored]);
  const warning = runningOut(settings.timetable, useToday());
  const [file, setFile] = useState<{ name: string; tables: Tables; chosen: number }>();
  const sheet = file?.tables.sheets[file.chosen];
  function show(table: TableFile, name: string): void {
    const tables = timetablesIn(table);
    setFile({ name, tables, chosen: tables.likeliest });
  }
  // A file with several tables stays open, at the next.
  const moveOn = () =>
    setFile((open) => (open?.tables.sheets[open.chosen + 1] ? { ...open, chosen: open.chosen + 1 } : undefined));
  return (
    <div className="grid grid-cols-1 gap-4">
      {warning && !file && (
        <Notice tone="warning" title={warning.title}>
          {warning.detail}
        </Notice>
      )}
      <TablePicker onStart={() => setFile(undefined)} onRead={show}>
        {file && <bdi className="min-w-0 self-center text-sm text-muted wrap-anywhere">{file.name}</bdi>}
      </TablePicker>
      {file && sheet && (
        <>
          <TableChoice
            sheets={file.tables.sheets}
            chosen={file.chosen}
            onChange={(chosen) => setFile({ ...file, chosen })}
          />
          <SheetImport
            key={file.chosen}
            file={file.tables}
            fileName={file.name}
            sheet={sheet}
            settings={settings}
            onDone={moveOn}
          />
        </>
      )}
      {(!file || settings.timetable.length > 0) && <HeldMonths timetable={settings.timetable} />}
    </div>
  );
}

export default function TimetablePage() {
  return (
    <Page
      title="Mosque’s timetable"
      lead="Its own times, for a month or a year. They take the place of the computed ones everywhere."
      back={{ to: '/admin', label: 'Admin' }}
      width="medium"
    >
      <RemoteView remote={useServerRecord<Settings>('settings', SETTINGS_ID)} failed="Failed to fetch the timetable">
        {(stored) => <Timetable stored={stored} />}
      </RemoteView>
    </Page>
  );
}
