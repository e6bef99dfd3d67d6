import { Pencil } from 'lucide-react';
import { discardWrite } from '@/data/outbox/submit';
import { DETAIL_LABELS, DETAIL_NAMES } from '@/domain/register/details';
import { showDetail } from '@/domain/register/place';
import { ButtonLink } from '@/ui/controls/button';
import { Refused } from '@/ui/feedback/refused';
import { Section } from '@/ui/layout/section';
import { useOwnDetails } from './use-own-details';

export function OwnDetails() {
  const { shown, refused, places, pending } = useOwnDetails();
  const given = DETAIL_NAMES.filter((field) => shown[field]);
  const edit = (
    <ButtonLink to="/edit-details" look="quiet" icon={Pencil}>
      {given.length > 0 ? 'Edit details' : 'Add details'}
    </ButtonLink>
  );
  return (
    <Section title="Your details" action={edit}>
      <div className="grid grid-cols-1 gap-3">
        {refused.map(({ id, refusal }) => (
          <Refused
            key={id}
            title="Your details were not saved"
            reason={refusal?.message}
            remedy={<ButtonLink to="/edit-details">Correct them</ButtonLink>}
            onDiscard={() => discardWrite(id)}
          />
        ))}
        {given.length === 0 ? (
          <p className="card p-4 text-muted">Add your course, year and hall, so that the committee knows its people.</p>
        ) : (
          <dl className="card grid grid-cols-2 gap-x-4 gap-y-3 p-4">
            {given.map((field) => (
              <div key={field} className="min-w-0">
                <dt className="text-sm text-muted">{DETAIL_LABELS[field]}</dt>
                <dd className="font-medium">
                  <bdi>{pending && field.endsWith('Id') ? '…' : showDetail(field, shown[field], places)}</bdi>
                </dd>
              </div>
            ))}
          </dl>
        )}
      </div>
    </Section>
  );
}
