import { FileUp } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { FilePicker } from '@/ui/controls/file-picker';
import { SelectField } from '@/ui/forms/field';
import { readTable } from './read-table';
import type { TableFile, UnsureText } from './sheet';

const ENCODINGS = {
  'windows-1252': 'Western (Windows-1252)',
  'windows-1256': 'Arabic (Windows-1256)',
  'windows-1254': 'Turkish (Windows-1254)',
  macintosh: 'Western (Mac)',
  'utf-8': 'Unicode (UTF-8)',
};

interface TablePickerProps {
  /** Called before each reading, so that the last one's rows cannot be imported if this one fails. */
  onStart(): void;
  /** The message of what it throws is shown. */
  onRead(table: TableFile, fileName: string): void;
  look?: 'primary' | 'secondary';
  /** Stands beside the button. */
  children?: ReactNode;
}

/** Picks a CSV or workbook. Where its bytes could mean several things, it shows a line and lets the admin choose. */
export function TablePicker({ onStart, onRead, look = 'secondary', children }: TablePickerProps) {
  const [unsure, setUnsure] = useState<UnsureText & { file: File; error?: string }>();

  async function read(file: File, encoding?: string): Promise<void> {
    onStart();
    const table = await readTable(file, encoding);
    setUnsure(table.unsure && { ...table.unsure, file });
    onRead(table, file.name);
  }

  return (
    <>
      <div className="flex flex-wrap items-start gap-x-3 gap-y-2">
        <FilePicker
          icon={FileUp}
          look={look}
          label="Choose a CSV or .xlsx"
          accept=".csv,.tsv,.txt,.xlsx,text/csv,text/comma-separated-values"
          onPick={(file) => {
            setUnsure(undefined);
            return read(file);
          }}
        />
        {children}
      </div>
      {unsure && (
        <div className="card grid grid-cols-1 gap-3 p-4 sm:p-6">
          <SelectField
            label="Encoding"
            hint="If the letters in the line below look wrong, choose another."
            value={unsure.encoding}
            error={unsure.error}
            onChange={(encoding) =>
              read(unsure.file, encoding).catch(({ message }) => setUnsure({ ...unsure, encoding, error: message }))
            }
          >
            {Object.entries(ENCODINGS).map(([encoding, name]) => (
              <option key={encoding} value={encoding}>
                {name}
              </option>
            ))}
          </SelectField>
          <output aria-label="Sample" dir="auto" className="rounded-xl bg-sunken px-3.5 py-2.5 wrap-anywhere">
            {unsure.sample}
          </output>
        </div>
      )}
    </>
  );
}
