import { Lock, UsersRound } from 'lucide-react';
import { callServer } from '@/data/remote/call-server';
import { useRemote } from '@/data/remote/use-remote';
import { memberToken } from '@/data/session/credentials';
import { useMember } from '@/data/session/session';
import type { CirclePeople } from '@/domain/circles/circle';
import { formatNumber } from '@/domain/core/checks';
import { circleName } from '@/domain/core/groups';
import { useLeads } from '@/features/core/use-leads';
import { CardList } from '@/ui/admin/card-list';
import { Choices } from '@/ui/controls/choices';
import { SearchField } from '@/ui/controls/search-field';
import { useListAddress } from '@/ui/controls/use-list-address';
import { Empty, Loading } from '@/ui/feedback/states';
import { Page } from '@/ui/layout/page';
import { PersonRow } from './person-row';

/** It is read from the server each time, so that the lead's phone keeps no list. */
function People({ circle }: { circle: string }) {
  const { page, filters, setFilter } = useListAddress<'show' | 'q'>();
  const { show = '', q = '' } = filters;
  const state = show === 'members' ? 'approved' : 'asked';
  const address = `/api/jamaa/circles/${circle}/people?${new URLSearchParams({ state, q, page: String(page) })}`;
  const remote = useRemote(address, async () => ({
    ...(await callServer<CirclePeople>(address, { token: memberToken })),
    asks: state === 'asked',
  }));
  const { counts, asks = true } = remote.value ?? {};
  const withCount = (label: string, count?: number): string => (count ? `${label} (${formatNumber(count)})` : label);
  const options = [
    { value: '', label: withCount('Requests', counts?.asked) },
    { value: 'members', label: withCount('Members', counts?.approved) },
  ];
  return (
    <div className="grid grid-cols-1 gap-4">
      <Choices label="Show" hideLabel options={options} value={show} onChange={(value) => setFilter('show', value)} />
      <SearchField label="Search by name or phone" value={q} onSearch={(text) => setFilter('q', text)} />
      <CardList
        label={asks ? 'Requests' : 'Members'}
        remote={remote}
        failed="Failed to fetch the list"
        empty={{ icon: UsersRound, title: q ? 'Nobody matches that' : asks ? 'Nobody is waiting' : 'No members yet' }}
      >
        {(person) => <PersonRow circle={circle} person={person} asks={asks} />}
      </CardList>
    </div>
  );
}

export default function LeadPage() {
  const [leads, me] = [useLeads(), useMember()];
  const circle = leads?.find(({ userId }) => userId === me?.id)?.circle;
  return (
    <Page
      title={circle ? circleName(circle) : 'Your circle'}
      lead={circle && 'Anyone can sign up under any name. Approve only those you know, or have called.'}
      back={{ to: '/circles', label: 'Circles' }}
      width="medium"
    >
      {circle ? (
        <People circle={circle} />
      ) : leads ? (
        <Empty icon={Lock} title="You do not lead a circle" />
      ) : (
        <Loading />
      )}
    </Page>
  );
}
