import type { ReactNode } from 'react';
import type { Conflict } from '@/data/remote/admin/save-edit';
import type { FieldValues } from '@/domain/core/merge';
import type { ShownConflict } from '@/ui/admin/conflict-dialog';

export interface FieldWords<Values = FieldValues> {
  label: string;
  /** Other fields that make sense only with this one. They are merged, and asked about, as one. */
  with?: string[];
  show?(values: Values): ReactNode;
}

/** How the question about a conflict names and shows each field. A label alone will do for plain values. */
export type WordsByField<Values> = Record<string, string | FieldWords<Values>>;

const spelledOut = <Values>(words: string | FieldWords<Values>) =>
  typeof words === 'string' ? { label: words } : words;

export function groupsIn<Values>(words: WordsByField<Values>): string[][] {
  return Object.entries(words).map(([field, entry]) => [field, ...(spelledOut(entry).with ?? [])]);
}

function plainly(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  return [value].flat().join(', ');
}

const LINES_SHOWN_WHOLE = 4;

/** Of a long text, only the lines that the other version lacks. If only their order differs, all of them. */
function differingPart(text: ReactNode, other: ReactNode): ReactNode {
  if (typeof text !== 'string' || typeof other !== 'string') return text;
  const [lines, others] = [text.split('\n'), other.split('\n')];
  const own = lines.filter((line) => !others.includes(line));
  const lacking = others.some((line) => !lines.includes(line));
  if (lines.length <= LINES_SHOWN_WHOLE || own.length === lines.length) return text || 'Empty';
  if (own.length > 0) return ['…', ...own, '…'].join('\n');
  return lacking ? 'The same, without that part' : text;
}

export function showConflict<Values>({ fields, mine, theirs }: Conflict, words: WordsByField<Values>): ShownConflict {
  const [field = ''] = fields;
  const { label, show } = spelledOut(words[field] ?? field);
  const shown = (values: FieldValues) => (show ? show(values as Values) : plainly(values[field]));
  const [a, b] = [shown(mine), shown(theirs)];
  return { label, mine: differingPart(a, b), theirs: differingPart(b, a) };
}
