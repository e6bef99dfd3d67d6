import { BellOff } from 'lucide-react';
import { useState } from 'react';
import { addDays, formatDay } from '@/domain/core/calendar';
import { LEAD_MINUTES, LONGEST_PAUSE, type PushChoices } from '@/domain/notifications/choices';
import { useToday } from '@/features/core/clock';
import { Button } from '@/ui/controls/button';
import { Notice } from '@/ui/feedback/notice';
import { SelectField } from '@/ui/forms/field';

const PAUSES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 15, 30, 40, LONGEST_PAUSE];

interface Props {
  choices: PushChoices;
  onChange(change: Partial<PushChoices>): void;
}

export function LeadAndPause({ choices: { lead, pausedUntil }, onChange }: Props) {
  const today = useToday();
  const [days, setDays] = useState(7);
  const resume = (
    <Button look="secondary" onClick={() => onChange({ pausedUntil: '' })}>
      Resume now
    </Button>
  );
  return (
    <div className="mt-3 grid grid-cols-1 gap-4 border-t border-line pt-4 pb-2">
      <SelectField label="Remind me" value={String(lead)} onChange={(minutes) => onChange({ lead: Number(minutes) })}>
        {LEAD_MINUTES.map((minutes) => (
          <option key={minutes} value={minutes}>
            {minutes ? `${minutes} minutes before` : 'At the adhan'}
          </option>
        ))}
      </SelectField>
      {pausedUntil >= today ? (
        <Notice icon={BellOff} title="Paused" action={resume}>
          They start again by themselves on {formatDay(addDays(pausedUntil, 1), today)}.
        </Notice>
      ) : (
        <div className="flex flex-wrap items-end gap-2">
          <SelectField
            label="Pause for"
            className="flex-1 basis-32"
            value={String(days)}
            onChange={(chosen) => setDays(Number(chosen))}
          >
            {PAUSES.map((count) => (
              <option key={count} value={count}>
                {count === 1 ? 'Today' : `${count} days`}
              </option>
            ))}
          </SelectField>
          <Button
            look="secondary"
            icon={BellOff}
            className="min-h-12"
            onClick={() => onChange({ pausedUntil: addDays(today, days - 1) })}
          >
            Pause
          </Button>
        </div>
      )}
    </div>
  );
}
