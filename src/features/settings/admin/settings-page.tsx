import { useState } from 'react';
import { readFields } from '@/domain/core/fields';
import { formatPhone } from '@/domain/core/phone';
import { checkSettings } from '@/domain/settings/check-settings';
import { bannerPath, logoPath, SOCIAL_LINKS, type SocialLink } from '@/domain/settings/settings';
import { readFee, ShopFields, shopStart } from '@/features/core/admin/delivery-fields';
import { type PictureChoice, withPicture } from '@/features/core/admin/picture-choice';
import { FieldGroup, type LoadedSettings, SettingsForm, SettingsScreen } from '@/features/core/admin/settings-form';
import { PhoneField } from '@/features/core/phone-field';
import { resizeLogo, resizePicture } from '@/features/core/resize-picture';
import { confirm } from '@/ui/feedback/confirm';
import { INPUTS, TextArea, TextField } from '@/ui/forms/field';
import { PictureField } from '@/ui/forms/picture-field';

const LINKS = Object.keys(SOCIAL_LINKS) as SocialLink[];
const TEXTS = {
  name: '',
  purpose: '',
  contactEmail: '',
  contactPhone: '',
  address: '',
  donationNumber: '',
  donationPayee: '',
  ...(Object.fromEntries(LINKS.map((link) => [link, ''])) as Record<SocialLink, string>),
};
/** These fields hold the association's details, so the browser must not autofill the admin's own. */
const NOT_MINE = { optional: true, autoComplete: 'off' };

function confirmDonation({ donationNumber, donationPayee }: typeof TEXTS): Promise<boolean> {
  const to = donationNumber
    ? `Donations will go to ${formatPhone(donationNumber)}, ${donationPayee}.`
    : 'Home will show no number.';
  return confirm({
    title: 'Change the donation number?',
    message: `${to} Every admin will be told.`,
    confirm: 'Change it',
  });
}

function AssociationSettings(loaded: LoadedSettings) {
  const { settings } = loaded;
  const [logo, setLogo] = useState<PictureChoice>('unchanged');
  const [banner, setBanner] = useState<PictureChoice>('unchanged');
  const start = { ...readFields(TEXTS, settings), ...shopStart(settings) };

  function check(typed: typeof start) {
    const { values, problems } = checkSettings({ ...settings, ...readFields(TEXTS, typed) });
    return {
      values: { ...typed, ...readFields(TEXTS, values) },
      problems: { ...readFields(TEXTS, problems), transportFee: readFee(typed).problem },
    };
  }
  async function prepare(typed: typeof start) {
    const moved = typed.donationNumber !== settings.donationNumber || typed.donationPayee !== settings.donationPayee;
    if (moved && !(await confirmDonation(typed))) return undefined;
    const first = withPicture({ ...typed, transportFee: readFee(typed).amount }, logo, {
      full: 'logoMaskable',
      small: 'logo',
    });
    const both = withPicture(first.values, banner, { full: 'banner', small: 'bannerSmall' });
    return { values: both.values, files: [...first.files, ...both.files] };
  }

  return (
    <SettingsForm {...loaded} part="association" start={start} saved="Settings saved" check={check} prepare={prepare}>
      {({ field }) => (
        <>
          <FieldGroup title="The association">
            <TextField label="Name" autoComplete="off" {...field('name')} />
            <TextArea label="Purpose" {...field('purpose')} />
          </FieldGroup>
          <FieldGroup title="Logo">
            <p className="-mt-2 text-sm text-muted">In the header and in mail, and as the installed app’s icon.</p>
            <PictureField stored={logoPath(settings.logo, 192)} value={logo} resize={resizeLogo} onChange={setLogo} />
          </FieldGroup>
          <FieldGroup title="Banner picture">
            <p className="-mt-2 text-sm text-muted">Behind the count of members on home. Visitors see it too.</p>
            <PictureField stored={bannerPath(settings)} value={banner} resize={resizePicture} onChange={setBanner} />
          </FieldGroup>
          <FieldGroup title="Contacts">
            <PhoneField {...NOT_MINE} {...field('contactPhone')} />
            <TextField
              {...INPUTS.email}
              {...NOT_MINE}
              hint="Replies to the app’s mail go here."
              {...field('contactEmail')}
            />
            <TextField label="Address" {...NOT_MINE} {...field('address')} />
          </FieldGroup>
          <FieldGroup title="Social links">
            <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
              {LINKS.map((link) => (
                <TextField
                  key={link}
                  label={SOCIAL_LINKS[link]}
                  inputMode="url"
                  autoCapitalize="none"
                  {...NOT_MINE}
                  {...field(link)}
                />
              ))}
            </div>
          </FieldGroup>
          <FieldGroup title="Donations">
            <PhoneField label="Mobile money number" {...NOT_MINE} {...field('donationNumber')} />
            <TextField
              label="Payee"
              autoComplete="off"
              hint="The name that mobile money shows for that number."
              {...field('donationPayee')}
            />
          </FieldGroup>
          <FieldGroup title="Shop">
            <ShopFields field={field} />
          </FieldGroup>
        </>
      )}
    </SettingsForm>
  );
}

export default function SettingsPage() {
  return <SettingsScreen title="Settings" form={AssociationSettings} />;
}
