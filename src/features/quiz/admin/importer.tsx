import { Download } from 'lucide-react';
import { useMemo, useState } from 'react';
import { LIMITS } from '@/domain/core/limits';
import { OPTION_LETTERS, type Question } from '@/domain/quiz/quiz';
import type { Tables } from '@/features/core/admin/table/columns';
import { leftOut } from '@/features/core/admin/table/left-out';
import { LeftOutNotice } from '@/features/core/admin/table/left-out-notice';
import { readDelimited } from '@/features/core/admin/table/read-delimited';
import type { Sheet, TableFile } from '@/features/core/admin/table/sheet';
import { TableChoice } from '@/features/core/admin/table/table-choice';
import { TablePicker } from '@/features/core/admin/table/table-picker';
import { Button } from '@/ui/controls/button';
import { saveFile } from '@/ui/device/save-file';
import { Dialog, DialogActions } from '@/ui/feedback/dialog';
import { Notice } from '@/ui/feedback/notice';
import { FieldError, TextArea } from '@/ui/forms/field';
import { type ImportedRow, questionTable, questionTables, readQuestions, templateCsv } from './import-questions';

const count = (number: number): string => `${number} ${number === 1 ? 'question' : 'questions'}`;

function Preview({ rows }: { rows: ImportedRow[] }) {
  return (
    <ul aria-label="Preview" className="card divide-y divide-line">
      {rows.slice(0, 2 * LIMITS.questions).map(({ row, question: { question, options, answer }, problems }) => (
        <li key={row} className="px-3 py-2 text-sm">
          <p>
            <span className="font-semibold">Row {row}:</span> <bdi>{question}</bdi>
          </p>
          {problems.length > 0 ? (
            <FieldError>{problems.join(' ')}</FieldError>
          ) : (
            <p className="text-primary">
              {OPTION_LETTERS[answer]}. <bdi>{options[answer]}</bdi>
            </p>
          )}
        </li>
      ))}
    </ul>
  );
}

type Source = { tables: Tables; chosen: number };

function readChosen({ tables, chosen }: Source): { rows: ImportedRow[]; omitted: string[]; problem?: string } {
  const sheet = tables.sheets[chosen] as Sheet;
  const table = questionTable(sheet);
  const omitted = leftOut(tables, sheet, table);
  try {
    return { rows: readQuestions(table), omitted };
  } catch (error) {
    return { rows: [], omitted, problem: (error as Error).message };
  }
}

export function Importer({
  room,
  onAdd,
  onClose,
}: {
  room: number;
  onAdd(questions: Question[]): void;
  onClose(): void;
}) {
  const [pasted, setPasted] = useState('');
  // Pasting replaces the file, so the picker starts afresh.
  const [pastes, setPastes] = useState(0);
  const [pasteError, setPasteError] = useState<string>();
  const [source, setSource] = useState<Source>();
  const read = useMemo(() => source && readChosen(source), [source]);
  const rows = read?.rows ?? [];
  const bad = rows.filter(({ problems }) => problems.length > 0);
  const good = rows.filter(({ problems }) => problems.length === 0);

  function show(file: TableFile): void {
    const tables = questionTables(file);
    setSource({ tables, chosen: tables.likeliest });
  }
  function paste(text: string): void {
    setPasted(text);
    setSource(undefined);
    setPasteError(undefined);
    try {
      if (text.trim()) show({ sheets: [readDelimited(text)], hiddenSheets: [] });
    } catch (error) {
      setPasteError((error as Error).message);
    }
  }
  const add = (chosen: ImportedRow[], label: string, look: 'primary' | 'secondary') =>
    chosen.length > 0 && (
      <Button look={look} disabled={chosen.length > room} onClick={() => onAdd(chosen.map(({ question }) => question))}>
        {label}
      </Button>
    );

  return (
    <Dialog title="Import questions" shape="wide" onClose={onClose}>
      <div className="grid grid-cols-1 gap-4">
        <p className="text-muted">
          A row for each question: the question, four options, and the answer as its text, letter or number. Marks and
          an explanation may follow.
        </p>
        <TablePicker key={pastes} onStart={() => paste('')} onRead={show}>
          <Button
            look="quiet"
            icon={Download}
            onClick={() => saveFile('quiz-template.csv', new Blob([templateCsv()], { type: 'text/csv' }))}
          >
            Template
          </Button>
        </TablePicker>
        <TextArea
          label="Or paste from a spreadsheet"
          rows={3}
          value={pasted}
          error={pasteError}
          onChange={(text) => {
            setPastes(pastes + 1);
            paste(text);
          }}
        />
        {source && (
          <TableChoice
            sheets={source.tables.sheets}
            chosen={source.chosen}
            onChange={(chosen) => setSource({ ...source, chosen })}
          />
        )}
        {read?.problem && <Notice tone="danger" title={read.problem} />}
        <LeftOutNotice lines={read?.omitted ?? []} />
        <p role="status" className="font-semibold empty:hidden">
          {rows.length > 0 && `${count(good.length)} ready. `}
          {bad.length > 0 && `${bad.length} with a problem. `}
          {rows.length > room && `A quiz can have at most ${LIMITS.questions} questions, so there is room for ${room}.`}
        </p>
        {rows.length > 0 && <Preview rows={[...bad, ...good]} />}
      </div>
      <DialogActions onCancel={onClose}>
        {bad.length > 0 && add(rows, 'Add all, and mend them here', 'secondary')}
        {add(good, `Add ${count(good.length)}`, 'primary')}
      </DialogActions>
    </Dialog>
  );
}
