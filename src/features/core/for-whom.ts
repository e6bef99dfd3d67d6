import { persisted } from '@/data/store/persisted';
import { MEMBER_PREFIX } from '@/data/store/saved';
import { readFields } from '@/domain/core/fields';

const useChoice = persisted(`${MEMBER_PREFIX}forWhom`, (saved) => readFields({ value: '' }, saved));

const OPTIONS = [
  { value: '', label: 'All' },
  { value: 'Sisters', label: 'For sisters' },
  { value: 'Brothers', label: 'For brothers' },
];

/** One choice for events and announcements, kept on the phone. What is for everyone always shows. */
export function useForWhomFilter() {
  const { value } = useChoice();
  const other = { Sisters: 'Brothers', Brothers: 'Sisters' }[value];
  return {
    except: other ? (['forWhom', other] as [string, string]) : undefined,
    choices: {
      label: 'For whom',
      hideLabel: true,
      options: OPTIONS,
      value,
      onChange: (chosen: string) => useChoice.setState({ value: chosen }),
    },
  };
}
