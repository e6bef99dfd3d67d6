import { type ReactNode, useId, useState } from 'react';
import { Button } from '../controls/button';
import { Dialog, DialogActions } from '../feedback/dialog';

const SIDES = [
  ['mine', 'Yours'],
  ['theirs', 'Theirs'],
] as const;
type Side = (typeof SIDES)[number][0];

export type ShownConflict = { label: string } & Record<Side, ReactNode>;

interface Props {
  conflicts: ShownConflict[];
  /** Undefined means not to save. */
  onAnswer(sides: Side[] | undefined): void;
}

/** Shows both values of each field that two people changed. Neither is chosen beforehand, since either loses something. */
export function ConflictDialog({ conflicts, onAnswer }: Props) {
  const id = useId();
  const [sides, setSides] = useState<(Side | undefined)[]>(conflicts.map(() => undefined));
  return (
    <Dialog title="Someone else changed this too" onClose={() => onAnswer(undefined)}>
      <p className="text-muted">Choose which to keep. Any other changes, yours and theirs, are kept.</p>
      {conflicts.map((conflict, index) => (
        <fieldset key={conflict.label} className="mt-4 grid min-w-0 grid-cols-1 gap-2">
          <legend className="mb-1.5 font-bold">{conflict.label}</legend>
          {SIDES.map(([side, whose]) => (
            <label
              key={side}
              className="flex cursor-pointer items-center gap-3 rounded-xl border border-edge/60 px-3.5 py-2 has-checked:border-primary has-checked:bg-tint"
            >
              <input
                type="radio"
                name={id + index}
                className="size-5 shrink-0 accent-primary"
                checked={sides[index] === side}
                onChange={() => setSides(sides.with(index, side))}
              />
              <div className="min-w-0 flex-1">
                <p className="text-sm font-semibold text-muted">{whose}</p>
                <div dir="auto" className="whitespace-pre-line">
                  {conflict[side]}
                </div>
              </div>
            </label>
          ))}
        </fieldset>
      ))}
      <DialogActions>
        <Button look="secondary" onClick={() => onAnswer(undefined)}>
          Don’t save
        </Button>
        <Button disabled={sides.includes(undefined)} onClick={() => onAnswer(sides as Side[])}>
          Save
        </Button>
      </DialogActions>
    </Dialog>
  );
}
