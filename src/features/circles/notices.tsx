import { Lock, TriangleAlert } from 'lucide-react';
import { useOverlay } from '@/data/outbox/use-overlay';
import { useRecords } from '@/data/store/use-records';
import { useMomentFormat, useNow } from '@/features/core/clock';
import { isAnswered, type News } from '@/features/core/news';
import { Button, ButtonLink } from '@/ui/controls/button';
import { useAction } from '@/ui/controls/use-action';
import { Notice } from '@/ui/feedback/notice';

/** Imported late, so that the home page's first download does not hold the declarations. */
const dismiss = async (notice: string) =>
  (await import('@/data/outbox/submit')).submitWrite('notice.dismiss', { notice });

/** Newest first. */
function useNotices() {
  const held = useRecords('circleNotices');
  const stored = (held.value?.items ?? []).map((notice) => ({ ...notice, dismissed: false }));
  const { items } = useOverlay(stored, {
    edits: {
      'notice.dismiss': (notice, { payload }) => ({
        ...notice,
        dismissed: notice.dismissed || notice.id === payload.notice,
      }),
    },
  });
  return isAnswered(held) ? items.filter(({ dismissed }) => !dismissed).reverse() : undefined;
}

/** One row for them all, in the words of a warning if there is one, and else of the newest. */
export function useNoticeNews(): News[] | undefined {
  const notices = useNotices();
  const first = notices?.find(({ staysUntil }) => staysUntil) ?? notices?.[0];
  if (!notices || !first) return notices && [];
  const label = notices.length > 1 ? `${notices.length} notices for you` : 'A notice for you';
  return [{ icon: first.staysUntil ? TriangleAlert : Lock, label, detail: first.text, opens: 'notices' }];
}

export function CircleNotices() {
  const [moment, now] = [useMomentFormat(), useNow()];
  const [, run] = useAction('The notice was not dismissed');
  const shown = useNotices();
  if (!shown?.length) return null;
  return (
    <section id="notices" tabIndex={-1} aria-label="Notices" className="grid grid-cols-1 gap-3 wrap-anywhere">
      {shown.map(({ id, text, about, path, staysUntil, created }) => {
        const stays = staysUntil > now;
        const actions = (
          <>
            {path && path !== location.pathname && <ButtonLink to={path}>Open</ButtonLink>}
            <Button look="secondary" onClick={() => run(() => dismiss(id))}>
              Dismiss
            </Button>
          </>
        );
        return (
          <Notice
            key={id}
            tone={staysUntil ? 'warning' : 'info'}
            icon={staysUntil ? undefined : Lock}
            action={!stays && actions}
          >
            <p>{text}</p>
            {about && (
              <p className="font-semibold">
                Who: <bdi>{about}</bdi>
              </p>
            )}
            <p className="text-sm text-muted">
              {moment(created)}
              {stays && `. It cannot be dismissed before ${moment(new Date(staysUntil).toISOString())}.`}
            </p>
          </Notice>
        );
      })}
    </section>
  );
}
