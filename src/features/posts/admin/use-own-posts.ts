import { useMember } from '@/data/session/session';
import { formatDay } from '@/domain/core/calendar';
import { useToday } from '@/features/core/clock';
import { useCurrentTerms } from '../use-current-terms';

/** Such as 'Treasurer until Wed 30 Jun 2027'. Empty for an officer who holds no post. */
export function useOwnPosts(): string {
  const [me, today] = [useMember(), useToday()];
  return useCurrentTerms()
    .terms.filter(({ userId }) => userId === me?.id)
    .map(({ title, lastDay }) => `${title} until ${formatDay(lastDay, today)}`)
    .join(' · ');
}
