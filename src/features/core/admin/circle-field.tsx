import { useMember } from '@/data/session/session';
import { CIRCLES, circleName } from '@/domain/core/groups';
import { Choices } from '@/ui/controls/choices';

const labelOf = (circle: string): string => (circle ? `${circleName(circle)} only` : 'Every member');

/** For the question that comes when someone else changed the same field. */
export const CIRCLE_WORDS = { label: 'Who can see it', show: ({ circle }: { circle: string }) => labelOf(circle) };

/** Under the older "For" choice, which officers could take for this one. */
export const LABEL_HINT = 'Only a label: it hides nothing from anyone.';

/** Every member, and each circle that the officer is in. */
export function useCircleOptions(): { value: string; label: string }[] {
  const groups = useMember()?.groups ?? [];
  return ['', ...CIRCLES.filter((circle) => groups.includes(circle))].map((value) => ({
    value,
    label: labelOf(value),
  }));
}

interface CircleFieldProps {
  label?: string;
  value: string;
  error?: string | undefined;
  /** It is a week of a series. */
  weekly?: boolean;
  onChange(circle: string): void;
}

export function CircleField({ label = CIRCLE_WORDS.label, weekly, ...field }: CircleFieldProps) {
  const options = useCircleOptions();
  // With one option there is nothing to choose.
  if (options.length === 1 && !field.value) {
    return (
      <p className="text-sm text-muted">
        <span className="block font-semibold text-ink">{label}</span> Every member. You can keep something to a circle
        only if you are in it.
      </p>
    );
  }
  const hint = field.value
    ? 'Nobody outside this circle gets it, not even an admin.'
    : 'You can keep it to a circle that you are in.';
  const weeks = weekly ? ' This choice is for all of its weeks.' : '';
  return <Choices label={label} options={options} hint={hint + weeks} {...field} />;
}
