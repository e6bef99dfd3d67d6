import { useMemo, useState } from 'react';
import { counted } from '@/domain/core/counted';
import { timetableShapeProblem } from '@/domain/prayer/timetable-check';
import { withDays } from '@/domain/prayer/timetable-days';
import type { Settings } from '@/domain/settings/settings';
import { leftOut } from '@/features/core/admin/table/left-out';
import { LeftOutNotice } from '@/features/core/admin/table/left-out-notice';
import type { Sheet, TableFile } from '@/features/core/admin/table/sheet';
import { useToday } from '@/features/core/clock';
import { Button, ButtonLink } from '@/ui/controls/button';
import { useAction } from '@/ui/controls/use-action';
import { Notice } from '@/ui/feedback/notice';
import { toast } from '@/ui/feedback/toast';
import { changeTimetable } from './change-timetable';
import { BadRows, Distances } from './preview';
import { QuestionFields } from './question-fields';
import type { Answers } from './questions';
import type { ReadDays } from './read-days';
import { readTimetable } from './read-timetable';
import { isSuhoor } from './words';

interface OutcomeProps {
  result: ReadDays;
  /** The lines of `leftOut`. */
  omitted: string[];
  settings: Settings;
  onDone(): void;
}

function Outcome({ result: { days, bad, past, jumuahs, replaced }, omitted, settings, onDone }: OutcomeProps) {
  const today = useToday();
  const [busy, run] = useAction('The timetable was not imported');
  const after = useMemo(() => ({ ...settings, timetable: withDays(settings.timetable, days) }), [settings, days]);
  const count = Object.keys(days).length;
  const tooMuch = timetableShapeProblem(after.timetable);
  const lines = [
    past > 0 && `In months that have ended: ${counted(past, 'day')}`,
    jumuahs > 0 &&
      `Dhuhr’s iqama on ${counted(jumuahs, 'day')}, where it is before the adhan or gives Jumu’ah. Set Jumu’ah in the prayer settings.`,
    ...omitted,
  ];
  async function save(): Promise<void> {
    await changeTimetable((stored) => withDays(stored, days));
    toast.success(`${counted(count, 'day')} imported`);
    onDone();
  }
  return (
    <>
      {bad.length > count && (
        <Notice
          tone="danger"
          title={`Most rows do not fit ${settings.place}`}
          action={
            <ButtonLink look="secondary" to="/admin/prayer-settings">
              Check the place
            </ButtonLink>
          }
        >
          Check the month and the columns, and that the place and the time zone are the mosque’s.
        </Notice>
      )}
      {count > 0 && <Distances days={days} settings={after} today={today} />}
      {bad.length > 0 && <BadRows rows={bad} today={today} />}
      <LeftOutNotice lines={lines.filter((line) => line !== false)} />
      {replaced > 0 && <Notice title={`This changes times that are held for ${counted(replaced, 'day')}`} />}
      {tooMuch && (
        <Notice tone="danger" title="Remove some months first">
          {tooMuch}
        </Notice>
      )}
      {count === 0 && <p className="text-muted">No day is left to import.</p>}
      {count > 0 && !tooMuch && (
        <Button busy={busy} onClick={() => run(save)}>
          Import {counted(count, 'day')}
        </Button>
      )}
    </>
  );
}

interface SheetImportProps extends Pick<OutcomeProps, 'settings' | 'onDone'> {
  file: TableFile;
  fileName: string;
  sheet: Sheet;
}

export function SheetImport({ file, fileName, sheet, settings, onDone }: SheetImportProps) {
  const today = useToday();
  const [answers, setAnswers] = useState<Answers>({});
  const reading = useMemo(
    () => readTimetable(sheet, { fileName, answers, settings, today }),
    [sheet, fileName, answers, settings, today],
  );
  const { grid, columns, problem, result } = reading;
  const suhoor = grid?.header.cells.find((cell, index) => isSuhoor(cell) && !Object.values(columns).includes(index));
  return (
    <>
      {problem && (
        <Notice tone="danger" title="This table cannot be imported">
          {problem}
        </Notice>
      )}
      <QuestionFields reading={reading} onAnswer={(id, value) => setAnswers({ ...answers, [id]: value })} />
      {!problem && !result && <p className="px-1 text-muted">Answer each question to see the times.</p>}
      {result && suhoor && (
        <Notice tone="warning" title={`The column “${suhoor.slice(0, 40)}” is not read`}>
          The app ends suhoor at Fajr. If the mosque’s fast begins at that column’s time, choose it for Fajr under
          Columns.
        </Notice>
      )}
      {grid && result && (
        <Outcome
          result={result}
          omitted={leftOut(file, sheet, { ...grid, columns })}
          settings={settings}
          onDone={onDone}
        />
      )}
    </>
  );
}
