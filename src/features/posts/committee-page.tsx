import { MessageCircle, UsersRound } from 'lucide-react';
import { useMember } from '@/data/session/session';
import { ButtonLink } from '@/ui/controls/button';
import { Badge } from '@/ui/feedback/badge';
import { Empty, Pending } from '@/ui/feedback/states';
import { Page } from '@/ui/layout/page';
import { Avatar } from '@/ui/media/avatar';
import { useCurrentTerms } from './use-current-terms';

export default function CommitteePage() {
  const { terms, pending } = useCurrentTerms();
  const me = useMember();
  const write = (
    <ButtonLink to="/contact" look="secondary" icon={MessageCircle}>
      Write to them
    </ButtonLink>
  );
  return (
    <Page title="The committee" lead="The volunteers who run the association." action={write}>
      {terms.length === 0 ? (
        <Pending why={pending}>
          <Empty icon={UsersRound} title="No posts are filled yet" />
        </Pending>
      ) : (
        <ul aria-label="The committee" className="grid grid-cols-1 gap-3 sm:grid-cols-2 lg:grid-cols-3">
          {terms.map(({ id, userId, name, title, about }) => (
            <li key={id} className="card flex items-center gap-3.5 p-4">
              <Avatar name={name} photo={undefined} className="size-13 text-lg" />
              <div className="min-w-0 flex-1">
                <p className="text-sm font-semibold text-primary">
                  <bdi>{title}</bdi>
                </p>
                <p className="text-lg/tight font-semibold">
                  <bdi>{name}</bdi>
                </p>
                <p className="text-sm text-muted">
                  <bdi>{about}</bdi>
                </p>
              </div>
              {userId === me?.id && <Badge tone="good">You</Badge>}
            </li>
          ))}
        </ul>
      )}
    </Page>
  );
}
