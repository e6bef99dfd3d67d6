import { Link } from '@tanstack/react-router';
import { useMember } from '@/data/session/session';
import { useRecords } from '@/data/store/use-records';
import { LED_CIRCLES } from '@/domain/circles/circle';
import { COMMITTEE } from '@/domain/core/groups';
import { useLeads } from '@/features/core/use-leads';
import { Badge } from '@/ui/feedback/badge';
import { Pending } from '@/ui/feedback/states';
import { Page } from '@/ui/layout/page';
import { CircleCard } from './circle-card';
import { CircleNotices } from './notices';

export default function CirclesPage() {
  const leads = useLeads();
  const { value, pending } = useRecords('circleMembers');
  const holdsPost = useMember()?.groups.includes(COMMITTEE);
  return (
    <Page
      title="Circles"
      lead="Some events, announcements, photos and PDFs are only for a circle’s members."
      width="medium"
    >
      <div className="grid grid-cols-1 gap-4">
        <Pending why={pending ?? (leads ? undefined : 'loading')}>
          <ul aria-label="Circles" className="grid grid-cols-1 gap-3">
            {LED_CIRCLES.map((circle) => (
              <CircleCard
                key={circle}
                circle={circle}
                lead={leads?.find((lead) => lead.circle === circle)}
                membership={value?.items.find((membership) => membership.circle === circle)}
              />
            ))}
            <li className="card p-4 sm:p-5">
              <div className="flex flex-wrap items-center gap-2">
                <h2 className="mr-auto text-lg font-bold">Committee</h2>
                {holdsPost && <Badge tone="good">You are in it</Badge>}
              </div>
              <p className="text-muted">Everyone who holds a post, for as long as they hold it.</p>
            </li>
          </ul>
        </Pending>
        <CircleNotices />
        <p className="text-sm text-muted">
          Only its lead has a circle’s list of members. The{' '}
          <Link to="/privacy" className="font-semibold text-primary underline">
            privacy notice
          </Link>{' '}
          says where that ends.
        </p>
      </div>
    </Page>
  );
}
