import { Sunrise, Sunset } from 'lucide-react';
import { adhkarAt, SET_NAMES } from '@/domain/adhkar/sets';
import { useNow } from '@/features/core/clock';
import { useLocalSettings } from '@/features/core/place';
import { RowLink, Rows } from '@/ui/layout/rows';
import { useProgress } from './progress';

/** On the home page: the set whose time it is. */
export function AdhkarOffer() {
  const { due, days } = adhkarAt(useNow(), useLocalSettings());
  const progress = useProgress();
  if (!due) return null;
  const { day, left } = progress[due];
  const detail = day !== days[due] ? 'It is time to say them' : left ? `Continue: ${left} left` : 'Completed';
  const icon = due === 'morning' ? Sunrise : Sunset;
  return (
    <Rows>
      <RowLink to="/adhkar" search={{ set: due }} icon={icon} label={SET_NAMES[due]} detail={detail} />
    </Rows>
  );
}
