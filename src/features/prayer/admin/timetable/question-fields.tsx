import { COLUMNS, columnName } from '@/domain/prayer/timetable-days';
import { filledColumns } from '@/features/core/admin/table/sheet';
import { Choices } from '@/ui/controls/choices';
import { SelectField } from '@/ui/forms/field';
import { describeColumn } from './find-columns';
import type { Reading } from './read-timetable';

const MOST_CHIPS = 4;

/** What the file leaves open, and under that the columns, for a heading that was not understood. */
export function QuestionFields({
  reading: { grid, columns, questions },
  onAnswer,
}: {
  reading: Reading;
  onAnswer(id: string, value: string): void;
}) {
  if (!grid) return null;
  const filled = filledColumns(grid.rows);
  return (
    <div className="card grid grid-cols-1 gap-4 p-4 sm:p-6">
      {questions.map(({ id, options, hint = '', ...question }) =>
        options.length > MOST_CHIPS ? (
          <SelectField key={id} {...question} hint={hint} onChange={(value) => onAnswer(id, value)}>
            <option value="" disabled>
              Choose
            </option>
            {options.map(({ value, label }) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </SelectField>
        ) : (
          <Choices key={id} {...question} hint={hint} options={options} onChange={(value) => onAnswer(id, value)} />
        ),
      )}
      <details className="-my-2">
        <summary className="cursor-pointer py-2.5 font-semibold text-primary">Columns</summary>
        <div className="grid grid-cols-1 gap-x-3 gap-y-4 pb-2 sm:grid-cols-2">
          {(['date', ...COLUMNS] as const).map((name) => (
            <SelectField
              key={name}
              label={name === 'date' ? 'Date' : columnName(name)}
              value={String(columns[name] ?? -1)}
              onChange={(index) => onAnswer(name, index)}
            >
              <option value="-1" disabled={name === 'date'}>
                None
              </option>
              {filled.map((index) => (
                <option key={index} value={index}>
                  {describeColumn(grid, index)}
                </option>
              ))}
            </SelectField>
          ))}
        </div>
      </details>
    </div>
  );
}
