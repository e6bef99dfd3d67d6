import { readFields } from '@/domain/fields';
import { persisted } from './device/persisted';
import { MEMBER_PREFIX } from './device/saved';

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
