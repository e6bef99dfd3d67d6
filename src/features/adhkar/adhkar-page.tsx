import { useState } from 'react';
import { useRecords } from '@/data/store/use-records';
import { adhkarAt } from '@/domain/adhkar/sets';
import { useNow } from '@/features/core/clock';
import { useLocalSettings } from '@/features/core/place';
import { Choices } from '@/ui/controls/choices';
import { useListAddress } from '@/ui/controls/use-list-address';
import { Loading } from '@/ui/feedback/states';
import { Page } from '@/ui/layout/page';
import { SetOfAdhkar } from './adhkar-set';
import { Tasbih } from './tasbih';

const VIEWS = [
  { value: 'morning', label: 'Morning' },
  { value: 'evening', label: 'Evening' },
  { value: 'tasbih', label: 'Tasbih' },
] as const;

export default function AdhkarPage() {
  const { due, days } = adhkarAt(useNow(), useLocalSettings());
  // Kept, so that the set does not change under someone who is still saying it.
  const [atOpening] = useState(due ?? 'morning');
  const { filters, setView } = useListAddress<'set'>();
  const view = VIEWS.find(({ value }) => value === filters.set)?.value ?? atOpening;
  const { value, pending } = useRecords('texts');
  return (
    <Page title="Adhkar" lead="Your counts stay on this phone." width="medium">
      <div className="grid grid-cols-1 gap-4">
        <Choices label="Show" hideLabel options={VIEWS} value={view} onChange={(chosen) => setView('set', chosen)} />
        {view === 'tasbih' ? (
          <Tasbih />
        ) : !value && pending === 'loading' ? (
          // Wait for the store, or the app's own English would show for a moment where the imam has corrected it.
          <Loading />
        ) : (
          <SetOfAdhkar key={view} set={view} day={days[view]} stored={value?.items} />
        )}
      </div>
    </Page>
  );
}
