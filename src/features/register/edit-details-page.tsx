import { useNavigate } from '@tanstack/react-router';
import { useState } from 'react';
import { submitWrite } from '@/data/outbox/submit';
import { readFields } from '@/domain/core/fields';
import { changesFrom } from '@/domain/core/merge';
import { checkDetails } from '@/domain/register/details';
import { useThisYear } from '@/features/core/clock';
import { DetailFields } from '@/features/core/detail-fields';
import { Button } from '@/ui/controls/button';
import { Pending } from '@/ui/feedback/states';
import { Form, useForm } from '@/ui/forms/form';
import { Page } from '@/ui/layout/page';
import { useOwnDetails } from './use-own-details';

function DetailsForm({ own }: { own: ReturnType<typeof useOwnDetails> }) {
  const navigate = useNavigate();
  const thisYear = useThisYear();
  const refused = own.refused.at(-1);
  // The edit starts from the details as they were when the form opened.
  const [{ shown, stored }] = useState(own);
  const form = useForm({
    initial: readFields(shown, refused?.payload.changes),
    problems: refused?.refusal?.fields,
    check: (typed) => checkDetails(typed, thisYear),
    async submit(details) {
      const changes = changesFrom(shown, details) as Record<string, string>;
      await submitWrite('details.update', { changes, seen: [shown, stored] }, { replaces: refused?.id });
      await navigate({ to: '/profile', replace: true });
    },
    failed: 'Your details were not saved',
  });
  return (
    <Form form={form} className="card p-5 sm:p-6">
      <DetailFields form={form} places={own.places} />
      <Button type="submit" busy={form.busy} className="mt-1">
        Save details
      </Button>
    </Form>
  );
}

export default function EditDetailsPage() {
  const own = useOwnDetails();
  return (
    <Page
      title="Your details"
      lead="All are optional. The officers who keep the register see them, and a voters’ roll shows your studies."
      back={{ to: '/profile', label: 'Profile' }}
      width="narrow"
    >
      <Pending why={own.pending}>
        <DetailsForm own={own} />
      </Pending>
    </Page>
  );
}
