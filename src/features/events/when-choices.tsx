import { Choices } from '@/ui/controls/choices';

const WHEN = [
  { value: '', label: 'Upcoming' },
  { value: 'past', label: 'Past' },
];

export function WhenChoices({ past, onChange }: { past: boolean; onChange(when: string): void }) {
  return <Choices hideLabel label="Which events" options={WHEN} value={past ? 'past' : ''} onChange={onChange} />;
}
