import { Sunrise, Sunset } from 'lucide-react';
import { adhkarAt, SET_NAMES } from '@/domain/adhkar/sets';
import { useNow } from '@/features/core/clock';
import type { News } from '@/features/core/news';
import { useLocalSettings } from '@/features/core/place';
import { useProgress } from './progress';

/** On the home page: the set whose time it is. */
export function useAdhkarDue(): News[] {
  const { due, days } = adhkarAt(useNow(), useLocalSettings());
  const progress = useProgress();
  if (!due) return [];
  const { day, left } = progress[due];
  const detail = day !== days[due] ? 'It is time to say them' : left ? `Continue: ${left} left` : 'Completed';
  const icon = due === 'morning' ? Sunrise : Sunset;
  return [{ icon, label: SET_NAMES[due], detail, opens: { to: '/adhkar', search: { set: due } } }];
}
