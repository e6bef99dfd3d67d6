import { ArrowRightLeft, IdCard, Pencil, Plus, UserPlus } from 'lucide-react';
import { useState } from 'react';
import { deleteRecord } from '@/data/remote/admin/save-record';
import { counted } from '@/domain/core/counted';
import { BACK_TO_ADMIN } from '@/features/core/admin/back-to-admin';
import { DeleteButton } from '@/ui/admin/delete-button';
import { Button, ButtonLink, Toolbar } from '@/ui/controls/button';
import { Badge } from '@/ui/feedback/badge';
import { RemoteView } from '@/ui/feedback/remote-view';
import { Empty } from '@/ui/feedback/states';
import { Page } from '@/ui/layout/page';
import { TermDialog } from './term-dialog';
import { TermRow } from './term-row';
import { type HeldPost, type StoredTerm, usePosts } from './use-posts';

function PostCard({ post }: { post: HeldPost }) {
  const { id, title, about, permissions, terms } = post;
  const [open, setOpen] = useState<{ term?: StoredTerm }>();
  const holders = terms.map(({ name }) => name).join(', ');
  return (
    <li className="card flex flex-col divide-y divide-line">
      <div className="px-4 py-3">
        <div className="flex flex-wrap items-center gap-x-2">
          <h2 dir="auto" className="min-w-0 text-lg font-bold">
            {title}
          </h2>
          {terms.length === 0 && <Badge tone="gold">Vacant</Badge>}
          <span className="ml-auto text-sm text-muted">{counted(permissions.length, 'permission')}</span>
        </div>
        <p className="text-sm text-muted">
          <bdi>{about}</bdi>
        </p>
      </div>
      {terms.length > 0 && (
        <ul aria-label={`Holders of ${title}`} className="divide-y divide-line">
          {terms.map((term) => (
            <TermRow key={term.id} term={term} onEdit={() => setOpen({ term })} />
          ))}
        </ul>
      )}
      <div className="flex grow flex-wrap items-end justify-end p-1 text-sm">
        <Button look="quiet" icon={UserPlus} aria-label={`Appoint ${title}`} onClick={() => setOpen({})}>
          Appoint
        </Button>
        <ButtonLink to="/admin/posts/$id" params={{ id }} look="quiet" icon={Pencil} aria-label={`Edit ${title}`}>
          Edit
        </ButtonLink>
        <DeleteButton
          what="post"
          name={title}
          warning={`Its terms go too, past ones included.${holders && ` Its duties end at once for ${holders}.`}`}
          done="Post deleted"
          failed="Failed to delete the post"
          onDelete={() => deleteRecord('committeePosts', id)}
        />
        {open && <TermDialog post={post} term={open.term} onClose={() => setOpen(undefined)} />}
      </div>
    </li>
  );
}

export default function PostsPage() {
  const actions = (
    <Toolbar>
      <ButtonLink to="/admin/handover" look="secondary" icon={ArrowRightLeft}>
        Handover
      </ButtonLink>
      <ButtonLink to="/admin/posts/$id" params={{ id: 'new' }} icon={Plus}>
        New post
      </ButtonLink>
    </Toolbar>
  );
  return (
    <Page
      title="Posts"
      lead="Each holder gets their post’s duties, for their term."
      back={BACK_TO_ADMIN}
      action={actions}
    >
      <RemoteView remote={usePosts()} failed="Failed to fetch the posts">
        {(posts) =>
          posts.length === 0 ? (
            <Empty icon={IdCard} title="No posts yet" />
          ) : (
            <ul aria-label="Posts" className="grid grid-cols-1 gap-3 md:grid-cols-2 lg:grid-cols-3">
              {posts.map((post) => (
                <PostCard key={post.id} post={post} />
              ))}
            </ul>
          )
        }
      </RemoteView>
    </Page>
  );
}
