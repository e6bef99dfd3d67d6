import { readAll } from '@/data/remote/admin/use-list';
import { type Remote, useRemote } from '@/data/remote/use-remote';
import type { Post } from '@/domain/posts/post';
import type { Term } from '@/domain/posts/term';
import { useToday } from '@/features/core/clock';

export type StoredTerm = Term & { updated: string };
export type HeldPost = Post & { id: string; terms: StoredTerm[] };

/** Every post, with its current and upcoming terms. */
export function usePosts(): Remote<HeldPost[]> {
  const today = useToday();
  return useRemote(today, async () => {
    const [posts, terms] = await Promise.all([
      readAll<Post & { id: string }>({ collection: 'committeePosts', sort: 'position,title' }),
      readAll<StoredTerm>({ collection: 'committeeTerms', sort: 'firstDay,name', where: { 'lastDay >=': today } }),
    ]);
    return posts.map((post) => ({
      ...post,
      permissions: post.permissions ?? [],
      terms: terms.filter((term) => term.post === post.id),
    }));
  });
}
