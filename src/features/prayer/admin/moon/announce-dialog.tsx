import { useState } from 'react';
import { sendChange } from '@/data/remote/admin/save-record';
import { asFailure } from '@/data/remote/failure';
import { type Day, formatDay } from '@/domain/core/calendar';
import {
  firstDayOf,
  formatHijri,
  type HijriMonth,
  hijriMonthName,
  hijriMonthOf,
  monthOfYear,
  RAMADAN,
  SHAWWAL,
} from '@/domain/prayer/hijri';
import { moonNews } from '@/domain/prayer/hijri-occasions';
import {
  announce,
  daysAround,
  earlierMonthsMoved,
  fullMonthName,
  MOON_ROUTE,
  moonsProblem,
  tooEarlyProblem,
} from '@/domain/prayer/moons';
import type { Settings } from '@/domain/settings/settings';
import { useToday } from '@/features/core/clock';
import { Button } from '@/ui/controls/button';
import { Choices } from '@/ui/controls/choices';
import { Switch } from '@/ui/controls/switch';
import { useAction } from '@/ui/controls/use-action';
import { Dialog, DialogActions } from '@/ui/feedback/dialog';
import { Notice } from '@/ui/feedback/notice';
import { toast } from '@/ui/feedback/toast';

export interface Intent {
  month: HijriMonth;
  /** '' withdraws the announcement. */
  first: Day;
  /** What was announced when the dialog opened. */
  was: Day;
  canPick: boolean;
}

type Props = Intent & { settings: Settings; refresh(): void; onClose(): void };

export function AnnounceDialog({ month, was, canPick, settings, refresh, onClose, ...intent }: Props) {
  const today = useToday();
  const [first, setFirst] = useState(intent.first);
  const [wanted, setWanted] = useState([RAMADAN, SHAWWAL, 12].includes(monthOfYear(month)));
  const [busy, run] = useAction(first ? 'Not announced' : 'Not withdrawn');
  const after = announce(settings, month, first);
  const problem = moonsProblem(after) ?? (first && tooEarlyProblem(first, today));
  const moved = earlierMonthsMoved(month, settings, after);
  const canNotify = month >= hijriMonthOf(today, after);
  const news = first && moonNews(first, after);

  async function send(): Promise<void> {
    const body = { first, was, notify: wanted && canNotify };
    const { notified } = await sendChange<{ notified: boolean }>(MOON_ROUTE, { body })
      .catch((error) => {
        // Another officer was first. The page behind shows what they did.
        if (asFailure(error).status === 409) onClose();
        throw error;
      })
      .finally(refresh);
    toast.success(
      first ? 'Announced' : 'Withdrawn',
      notified ? 'Members who asked for announcements are notified.' : undefined,
    );
    onClose();
  }

  return (
    <Dialog title={first ? `Announce ${fullMonthName(month)}` : `Withdraw ${fullMonthName(month)}?`} onClose={onClose}>
      <div className="grid grid-cols-1 gap-3">
        {canPick && (
          <Choices
            label="Its first day"
            options={daysAround(month).map((day) => ({ value: day, label: formatDay(day) }))}
            value={first}
            onChange={setFirst}
          />
        )}
        {problem ? (
          <Notice tone="danger">{problem}</Notice>
        ) : (
          <>
            {news ? (
              <p className="text-lg font-semibold">
                {news.title}
                <span className="block text-base font-normal text-muted">{news.body}</span>
              </p>
            ) : (
              <p className="text-muted">
                It will follow the calendar again, which begins it on {formatDay(firstDayOf(month, after))}.
              </p>
            )}
            {moved.length > 0 && (
              <p className="text-sm text-muted">
                A month has 29 or 30 days, so the app will count{' '}
                {new Intl.ListFormat('en-GB').format(
                  moved.map((of) => `${hijriMonthName(of)} from ${formatDay(firstDayOf(of, after))}`),
                )}
                . Today will read {formatHijri(today, after)}.
              </p>
            )}
            {canNotify && <Switch label="Notify members" value={wanted} onChange={setWanted} />}
          </>
        )}
      </div>
      <DialogActions onCancel={onClose}>
        <Button look={first ? 'primary' : 'danger'} busy={busy} disabled={Boolean(problem)} onClick={() => run(send)}>
          {first ? 'Announce' : 'Withdraw'}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
