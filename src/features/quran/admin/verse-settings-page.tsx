import { readVerseList } from '@/domain/quran/daily-verse';
import { FieldGroup, type LoadedSettings, SettingsForm, SettingsScreen } from '@/features/core/admin/settings-form';
import { Switch } from '@/ui/controls/switch';
import { TextArea } from '@/ui/forms/field';

const HINT = 'Such as 2:255, 94:5-6. They take turns, one a day. Left empty, the year runs from 1:2 to 3:74.';

function VerseSettings(loaded: LoadedSettings) {
  return (
    <SettingsForm
      {...loaded}
      part="verses"
      toForm={({ dailyVerses, shippedTranslationOnly }) => ({ dailyVerses, shippedTranslationOnly })}
      toRecord={(typed) => typed}
      words={{ dailyVerses: 'Your own list of verses', shippedTranslationOnly: 'Show only Saheeh International' }}
      problems={({ dailyVerses }) => ({ dailyVerses: readVerseList(dailyVerses).problem })}
      saved="Verse settings saved"
    >
      {({ field }) => (
        <FieldGroup>
          <TextArea label="Your own list of verses" optional hint={HINT} {...field('dailyVerses')} />
          <Switch
            label="Show only Saheeh International, never Muhammad Asad’s translation"
            {...field('shippedTranslationOnly')}
          />
        </FieldGroup>
      )}
    </SettingsForm>
  );
}

export default function VerseSettingsPage() {
  return <SettingsScreen title="Ayah of the Day" form={VerseSettings} />;
}
