import { SelectField } from '@/ui/forms/field';
import type { Sheet } from './sheet';

interface TableChoiceProps {
  sheets: Sheet[];
  chosen: number;
  onChange(chosen: number): void;
}

export function TableChoice({ sheets, chosen, onChange }: TableChoiceProps) {
  if (sheets.length < 2) return null;
  return (
    <SelectField
      label="Table"
      hint={`This file has ${sheets.length} tables. Import them one at a time.`}
      value={String(chosen)}
      onChange={(index) => onChange(Number(index))}
    >
      {sheets.map(({ name }, index) => (
        <option key={name} value={index}>
          {name}
        </option>
      ))}
    </SelectField>
  );
}
