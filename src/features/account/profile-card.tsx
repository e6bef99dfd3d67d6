import { BadgeCheck, CloudUpload, Mail, Pencil, Phone } from 'lucide-react';
import { discardWrite } from '@/data/outbox/submit';
import { useWrites } from '@/data/outbox/use-outbox';
import { useSite } from '@/data/store/site';
import { isOfficer } from '@/domain/core/permissions';
import { formatPhone } from '@/domain/core/phone';
import { mailGoesOut } from '@/domain/settings/settings';
import { officerTitle } from '@/features/core/role-labels';
import { usePrivatePicture } from '@/features/core/use-private-picture';
import { useProfile } from '@/features/core/use-profile';
import { Button, ButtonLink } from '@/ui/controls/button';
import { useAction } from '@/ui/controls/use-action';
import { Badge } from '@/ui/feedback/badge';
import { Notice } from '@/ui/feedback/notice';
import { Refused } from '@/ui/feedback/refused';
import { toast } from '@/ui/feedback/toast';
import { Detail } from '@/ui/layout/detail';
import { Avatar } from '@/ui/media/avatar';
import { requestVerification } from './verification';

function VerifyOffer({ email }: { email: string }) {
  const [busy, run] = useAction('Failed to send the email. Try again.');
  const send = () =>
    requestVerification(email).then(() =>
      toast.success('Verification email requested', 'Check your inbox, and Spam, in a few minutes.'),
    );
  const action = (
    <Button look="secondary" busy={busy} onClick={() => run(send)}>
      Send verification email
    </Button>
  );
  return (
    <Notice icon={Mail} title="Verify your email" action={action}>
      It is optional, and shows that a password reset would reach you.
    </Notice>
  );
}

function RefusedEdits() {
  return useWrites('profile.update')
    .filter(({ state }) => state === 'refused')
    .map(({ id, refusal }) => (
      <Refused
        key={id}
        title="Your change was not accepted"
        reason={refusal?.message}
        remedy={<ButtonLink to="/edit-profile">Correct it</ButtonLink>}
        onDiscard={() => discardWrite(id)}
      />
    ));
}

export function ProfileCard() {
  const profile = useProfile();
  const photo = usePrivatePicture(profile?.photo);
  const canMail = useSite((site) => mailGoesOut(site.services));
  if (!profile) return null;
  return (
    <div className="grid grid-cols-1 gap-4">
      <RefusedEdits />
      <div className="card overflow-hidden">
        <div className="deep pattern h-20" />
        <div className="px-5 pb-5">
          <div className="flex flex-wrap items-end justify-between gap-2">
            <Avatar
              name={profile.name}
              photo={photo}
              className="relative -mt-10 size-24 text-3xl ring-4 ring-surface"
            />
            <ButtonLink to="/edit-profile" look="secondary" icon={Pencil}>
              Edit Profile
            </ButtonLink>
          </div>
          <h2 dir="auto" className="mt-3 w-fit max-w-full text-2xl font-bold tracking-tight">
            {profile.name}
          </h2>
          <div className="mt-2 grid grid-cols-1 gap-1.5">
            <Detail icon={Mail} label="Email">
              {profile.email}
            </Detail>
            <Detail icon={Phone} label="Phone">
              {formatPhone(profile.phone) || 'No phone number yet'}
            </Detail>
          </div>
          <div className="mt-3 flex flex-wrap gap-2 empty:hidden">
            {isOfficer(profile) && <Badge tone="gold">{officerTitle(profile)}</Badge>}
            {profile.verified && (
              <Badge tone="good" icon={BadgeCheck}>
                Email verified
              </Badge>
            )}
            {profile.waiting && <Badge icon={CloudUpload}>Changes saved on this phone</Badge>}
          </div>
        </div>
      </div>
      {!profile.verified && canMail && <VerifyOffer email={profile.email} />}
    </div>
  );
}
