import { useNavigate } from '@tanstack/react-router';
import { Camera } from 'lucide-react';
import { useState } from 'react';
import { submitWrite } from '@/data/outbox/submit';
import { useOutbox, useWrites } from '@/data/outbox/use-outbox';
import { useMember } from '@/data/session/session';
import { checkPerson, type Person } from '@/domain/account/person';
import { readFields } from '@/domain/core/fields';
import { changesFrom } from '@/domain/core/merge';
import { PhoneField } from '@/features/core/phone-field';
import { resizeAvatar } from '@/features/core/resize-picture';
import { usePrivatePicture } from '@/features/core/use-private-picture';
import { type Profile, useProfile } from '@/features/core/use-profile';
import { Button } from '@/ui/controls/button';
import { FilePicker } from '@/ui/controls/file-picker';
import { Loading } from '@/ui/feedback/states';
import { INPUTS, TextField } from '@/ui/forms/field';
import { Form, useForm } from '@/ui/forms/form';
import { Page } from '@/ui/layout/page';
import { Avatar } from '@/ui/media/avatar';

const personIn = ({ name, phone }: Person): Person => ({ name, phone });

function ProfileForm({ profile }: { profile: Profile }) {
  const navigate = useNavigate();
  const refused = useWrites('profile.update').findLast(({ state }) => state === 'refused');
  const reasons = refused?.refusal?.fields;
  const [photo, setPhoto] = useState<Blob | 'unchanged' | 'none'>(
    (!reasons?.photo && refused?.files.photo) || 'unchanged',
  );
  const stored = useMember() ?? profile;
  const [shown] = useState(personIn(profile));
  const [seen] = useState([shown, personIn(stored)]);
  const form = useForm({
    initial: readFields(shown, refused?.payload),
    problems: reasons,
    check: checkPerson,
    async submit(person) {
      const files: Record<string, Blob> = photo instanceof Blob ? { photo } : {};
      await submitWrite(
        'profile.update',
        { ...changesFrom(shown, person), removePhoto: photo === 'none', seen },
        { files, replaces: refused?.id },
      );
      await navigate({ to: '/profile', replace: true });
    },
    failed: 'Failed to update profile.',
  });
  const source = photo === 'unchanged' ? profile.photo : photo === 'none' ? undefined : photo;
  const picture = usePrivatePicture(source);

  return (
    <Form form={form} className="card p-5 sm:p-6">
      <div className="flex flex-wrap items-center gap-4">
        <Avatar name={profile.name} photo={picture} className="size-20 text-2xl" />
        <div className="flex min-w-0 flex-wrap gap-x-2">
          <FilePicker
            icon={Camera}
            label={source ? 'Change photo' : 'Add a photo'}
            error={photo === 'unchanged' ? reasons?.photo : undefined}
            onPick={(file) => resizeAvatar(file).then(setPhoto)}
          />
          {source && (
            <Button look="quietDanger" onClick={() => setPhoto('none')}>
              Remove photo
            </Button>
          )}
        </div>
      </div>
      <TextField {...INPUTS.name} {...form.field('name')} />
      <PhoneField {...form.field('phone')} />
      <TextField label="Email" readOnly value={profile.email} hint="Ask the committee if this needs to change." />
      <Button type="submit" busy={form.busy} className="mt-1">
        Save changes
      </Button>
    </Form>
  );
}

export default function EditProfilePage() {
  const profile = useProfile();
  // The form starts from the last edit, even one that is still waiting.
  const ready = useOutbox((outbox) => outbox.ready);
  return (
    <Page title="Edit Profile" back={{ to: '/profile', label: 'Profile' }} width="narrow">
      {profile && ready ? <ProfileForm profile={profile} /> : <Loading />}
    </Page>
  );
}
