import { readVerseList } from '@/domain/quran/daily-verse';
import { Group, type Opened, SettingsForm, SettingsScreen } from '@/features/core/admin/settings-form';
import { Switch } from '@/ui/controls/switch';
import { TextArea } from '@/ui/forms/field';

const HINT = 'Such as 2:255, 94:5-6. They take turns, one a day. Left empty, the year runs from 1:2 to 3:74.';

function VerseSettings(opened: Opened) {
  const { dailyVerses, shippedTranslationOnly } = opened.settings;
  return (
    <SettingsForm
      {...opened}
      part="verses"
      start={{ dailyVerses, shippedTranslationOnly }}
      saved="Verse settings saved"
      check={(values) => ({ values, problems: { dailyVerses: readVerseList(values.dailyVerses).problem } })}
      prepare={async (values) => ({ values })}
    >
      {({ field }) => (
        <Group>
          <TextArea label="Your own list of verses" optional hint={HINT} {...field('dailyVerses')} />
          <Switch
            label="Show only Saheeh International, never Muhammad Asad’s translation"
            {...field('shippedTranslationOnly')}
          />
        </Group>
      )}
    </SettingsForm>
  );
}

export default function VerseSettingsPage() {
  return <SettingsScreen title="Ayah of the Day" form={VerseSettings} />;
}
