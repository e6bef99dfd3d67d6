import { readFields } from '@/domain/core/fields';
import { can } from '@/domain/core/permissions';

export type AttemptKind = 'ranked' | 'late' | 'practice' | 'officer';
type Made = { practice: boolean; late: boolean; expand: { userId: object } };

/** As the export names it. The leaderboard ranks by the same rule: an `officer` wrote the quiz, or can read its answers. */
export function attemptKind({ practice, late, expand }: Made, author: string): AttemptKind {
  if (practice) return 'practice';
  // The API gives null for a member's `permissions` until they have had one.
  const player = readFields({ id: '', role: '', permissions: [] as string[] }, expand.userId);
  if (player.id === author || can(player, 'quizzes.manage')) return 'officer';
  return late ? 'late' : 'ranked';
}

/** The chart shows how members answered at first sight. */
export const isCharted = (kind: AttemptKind): boolean => kind === 'ranked' || kind === 'late';
