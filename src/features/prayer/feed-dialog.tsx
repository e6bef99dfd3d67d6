import { CalendarPlus, Copy } from 'lucide-react';
import { useState } from 'react';
import { useSettings } from '@/data/store/site';
import { LEAD_MINUTES } from '@/domain/notifications/choices';
import { usePlace } from '@/features/core/place';
import { Button, ButtonAnchor } from '@/ui/controls/button';
import { copyText } from '@/ui/device/copy-text';
import { Dialog } from '@/ui/feedback/dialog';
import { SelectField } from '@/ui/forms/field';

export function FeedDialog({ onClose }: { onClose(): void }) {
  const [{ town }, campus] = [usePlace(), useSettings().place];
  const [alarm, setAlarm] = useState('');
  const query = String(new URLSearchParams({ ...(town && { town }), ...(alarm && { alarm }) }));
  const address = `${location.origin}/prayer-times.ics${query && `?${query}`}`;
  return (
    <Dialog title="Add to your calendar" onClose={onClose}>
      <p className="text-muted">
        Subscribe to this address for the times of <bdi className="font-semibold text-ink">{town || campus}</bdi>. Your
        calendar follows the committee’s changes, often a day or so behind.
      </p>
      <SelectField
        label="Alarm"
        hint="It rings with no network. If your calendar ignores it, as Google’s does, set one there."
        className="mt-3"
        value={alarm}
        onChange={setAlarm}
      >
        <option value="">None</option>
        {LEAD_MINUTES.map((minutes) => (
          <option key={minutes} value={minutes}>
            {minutes ? `${minutes} minutes before` : 'At the adhan'}
          </option>
        ))}
      </SelectField>
      <p className="mt-3 rounded-xl bg-sunken p-3 text-sm font-semibold break-all select-all">{address}</p>
      <p className="mt-3 text-sm text-muted">
        For Google Calendar, copy it, open calendar.google.com on a computer, and choose Other calendars, then From URL.
      </p>
      <div className="mt-4 grid gap-2">
        <Button icon={Copy} onClick={() => copyText(address, 'Address copied')}>
          Copy the address
        </Button>
        <ButtonAnchor look="secondary" icon={CalendarPlus} href={address.replace(/^https?/, 'webcal')}>
          Open in Apple Calendar or Outlook
        </ButtonAnchor>
        <Button look="quiet" onClick={onClose}>
          Done
        </Button>
      </div>
    </Dialog>
  );
}
