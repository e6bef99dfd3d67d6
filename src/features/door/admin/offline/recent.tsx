import { useState } from 'react';
import { matcher } from '@/domain/core/search';
import type { Admission } from '@/domain/door/admission';
import type { Door } from '@/domain/door/door';
import { formatCode } from '@/domain/events/ticket';
import { Button } from '@/ui/controls/button';
import { Section } from '@/ui/layout/section';
import { UndoButton } from '../undo-button';
import { describeParty, useTimeFormat } from '../words';

/** What this doorkeeper did, newest first. A search narrows it, so that an early mistake can be found. */
export function Recent({ door, typed, onUndo }: { door: Door; typed: string; onUndo(id: string): Promise<void> }) {
  const [count, setCount] = useState(5);
  const formatTime = useTimeFormat();
  const nameOf = ({ userId, name, code }: Admission): string =>
    door.names.get(userId) ?? (name || (code ? formatCode(code) : 'A walk-in'));
  const matches = matcher(typed);
  const own = door.admissions
    .filter((one) => one.keeper === door.keeper && !one.undone && matches(nameOf(one)))
    .sort((a, b) => b.at - a.at);
  if (own.length === 0) return null;
  return (
    <Section title="At your door">
      <ul aria-label="At your door" className="card divide-y divide-line">
        {own.slice(0, count).map((one) => (
          <li key={one.id} className="split items-center py-2 pr-1 pl-4">
            <div>
              <p className="font-semibold">
                <bdi>{nameOf(one)}</bdi>
              </p>
              <p className="text-sm text-muted">
                {[formatTime(one.at), one.walkIn && 'Walk-in', describeParty(one)].filter(Boolean).join(' · ')}
              </p>
            </div>
            <UndoButton asks name={nameOf(one)} cash={one.cash} onUndo={() => onUndo(one.id)} />
          </li>
        ))}
      </ul>
      {own.length > count && (
        <Button look="quiet" className="mt-2 w-full" onClick={() => setCount(count + 20)}>
          Show earlier
        </Button>
      )}
    </Section>
  );
}
