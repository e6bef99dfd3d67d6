import type { Entry } from '@/data/outbox/entry';
import { discardWrite } from '@/data/outbox/submit';
import { useOutbox } from '@/data/outbox/use-outbox';
import { ButtonLink } from '@/ui/controls/button';
import { confirm } from '@/ui/feedback/confirm';
import { Refused } from '@/ui/feedback/refused';
import { Section } from '@/ui/layout/section';
import { wordsFor } from '../shell/write-words';

function Refusal({ entry }: { entry: Entry }) {
  const { name, subject, address } = wordsFor(entry);
  async function discard(): Promise<void> {
    const question = {
      title: `Discard this ${name.toLowerCase()}?`,
      message: 'It was not accepted, so whatever you entered for it is only on this phone, and will be lost.',
      confirm: 'Discard',
      cancel: 'Keep it',
    };
    if (await confirm(question)) await discardWrite(entry.id);
  }
  const open = <ButtonLink to={address}>Open</ButtonLink>;
  return (
    <Refused
      title={subject ? `${name}: ${subject}` : name}
      reason={entry.refusal?.message}
      remedy={open}
      onDiscard={discard}
    />
  );
}

/** Every refused write, of whatever kind. Its own screen cannot show one whose subject has since been deleted. */
export function Refusals() {
  const refused = useOutbox((outbox) => outbox.entries).filter(({ state }) => state === 'refused');
  if (refused.length === 0) return null;
  return (
    <Section title="Not accepted">
      <div className="grid grid-cols-1 gap-3">
        {refused.map((entry) => (
          <Refusal key={entry.id} entry={entry} />
        ))}
      </div>
    </Section>
  );
}
