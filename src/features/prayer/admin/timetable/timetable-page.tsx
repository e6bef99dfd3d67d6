import { useMemo } from 'react';
import { useServerRecord } from '@/data/remote/admin/use-editor';
import { readFields } from '@/domain/core/fields';
import { runningOut } from '@/domain/prayer/timetable-days';
import { DEFAULT_SETTINGS, SETTINGS_ID, type Settings } from '@/domain/settings/settings';
import { BACK_TO_ADMIN } from '@/features/core/admin/back-to-admin';
import { SheetPicker, useSheetChoice } from '@/features/core/admin/table/sheet-picker';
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
  const choice = useSheetChoice(timetablesIn);
  const { open } = choice;
  return (
    <div className="grid grid-cols-1 gap-4">
      {warning && !open && (
        <Notice tone="warning" title={warning.title}>
          {warning.detail}
        </Notice>
      )}
      <SheetPicker {...choice} />
      {open && (
        <SheetImport
          key={open.key}
          file={open.tables}
          fileName={open.name}
          sheet={open.sheet}
          settings={settings}
          onDone={choice.moveOn}
        />
      )}
      {(!open || settings.timetable.length > 0) && <HeldMonths timetable={settings.timetable} />}
    </div>
  );
}

export default function TimetablePage() {
  return (
    <Page
      title="Mosque’s timetable"
      lead="Its own times, for a month or a year. They take the place of the computed ones everywhere."
      back={BACK_TO_ADMIN}
      width="medium"
    >
      <RemoteView remote={useServerRecord<Settings>('settings', SETTINGS_ID)} failed="Failed to fetch the timetable">
        {(stored) => <Timetable stored={stored} />}
      </RemoteView>
    </Page>
  );
}
