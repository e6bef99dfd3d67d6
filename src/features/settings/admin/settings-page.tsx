import { useState } from 'react';
import { readFields } from '@/domain/core/fields';
import { formatPhone } from '@/domain/core/phone';
import { checkSettings } from '@/domain/settings/check-settings';
import { installedName } from '@/domain/settings/installed-name';
import {
  bannerPath,
  DEFAULT_SETTINGS,
  logoPath,
  type Settings,
  SOCIAL_LINKS,
  type SocialLink,
} from '@/domain/settings/settings';
import { type PictureChoice, pictureWords, withPicture } from '@/features/core/admin/picture-choice';
import { FieldGroup, type LoadedSettings, SettingsForm, SettingsScreen } from '@/features/core/admin/settings-form';
import { PhoneField } from '@/features/core/phone-field';
import { resizeLogo, resizePicture } from '@/features/core/resize-picture';
import { confirm } from '@/ui/feedback/confirm';
import { INPUTS, TextArea, TextField } from '@/ui/forms/field';
import { PictureField } from '@/ui/forms/picture-field';

const LINKS = Object.keys(SOCIAL_LINKS) as SocialLink[];
const TEXTS = {
  name: '',
  shortName: '',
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

const LOGO = { full: 'logoMaskable', small: 'logo' };
const BANNER = { full: 'banner', small: 'bannerSmall' };

type Donation = Pick<Settings, 'donationNumber' | 'donationPayee'>;

const WORDS = {
  name: 'Name',
  shortName: 'Short name',
  purpose: 'Purpose',
  contactEmail: 'Email',
  contactPhone: 'Phone',
  address: 'Address',
  donationNumber: {
    label: 'Donations',
    with: ['donationPayee'],
    show: ({ donationNumber, donationPayee }: Donation) =>
      donationNumber && `${formatPhone(donationNumber)}, ${donationPayee}`,
  },
  ...SOCIAL_LINKS,
};

const toForm = (settings: Settings) => readFields(TEXTS, settings);

const checkTexts = (typed: typeof TEXTS) => checkSettings({ ...DEFAULT_SETTINGS, ...readFields(TEXTS, typed) });

function confirmDonation({ donationNumber, donationPayee }: Partial<Donation>): Promise<boolean> {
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
  return (
    <SettingsForm
      {...loaded}
      part="association"
      toForm={toForm}
      toRecord={(typed) => readFields(TEXTS, checkTexts(typed).values)}
      words={{
        ...WORDS,
        ...pictureWords('Logo', 'settings', logo, LOGO),
        ...pictureWords('Banner picture', 'settings', banner, BANNER),
      }}
      problems={(typed) => readFields(TEXTS, checkTexts(typed).problems)}
      saving={() => ({
        files: withPicture(banner, BANNER, withPicture(logo, LOGO)),
        approve: async (changes) => changes.donationNumber === undefined || confirmDonation(changes),
      })}
      saved="Settings saved"
    >
      {({ field, values }) => (
        <>
          <FieldGroup title="The association">
            <TextField label="Name" autoComplete="off" {...field('name')} />
            <TextField
              label="Short name"
              {...NOT_MINE}
              hint={`Under the installed app’s icon. Left empty, it is “${installedName({ name: values.name, shortName: '' })}”.`}
              {...field('shortName')}
            />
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
            <PhoneField
              label="Mobile money number"
              hint="Visitors see this. Members see the numbers of the treasurer’s accounts, or this while those have none."
              {...NOT_MINE}
              {...field('donationNumber')}
            />
            <TextField
              label="Payee"
              autoComplete="off"
              hint="The name that mobile money shows for that number."
              {...field('donationPayee')}
            />
          </FieldGroup>
        </>
      )}
    </SettingsForm>
  );
}

export default function SettingsPage() {
  return <SettingsScreen title="Settings" form={AssociationSettings} />;
}
