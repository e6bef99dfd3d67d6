import { CalendarPlus, Copy } from 'lucide-react';
import { Button, ButtonAnchor } from '@/ui/controls/button';
import { copyText } from '@/ui/device/copy-text';
import { Dialog } from '@/ui/feedback/dialog';

export function FeedDialog({ onClose }: { onClose(): void }) {
  const address = `${location.origin}/prayer-times.ics`;
  return (
    <Dialog title="Add to your calendar" onClose={onClose}>
      <p className="text-muted">
        Subscribe to this address, and your calendar follows the committee’s changes, often a day or so behind.
      </p>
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
