import type { Details } from '@/domain/translations/translation';
import { Switch } from '@/ui/controls/switch';
import { TextField } from '@/ui/forms/field';
import type { useForm } from '@/ui/forms/form';

export const LABELS = {
  language: 'Language',
  languageCode: 'The language’s code',
  publisher: 'Translator or publisher',
  source: 'Source',
  version: 'Version',
  rightToLeft: 'Written from right to left',
};

export function DetailsFields({ field }: Pick<ReturnType<typeof useForm<Details>>, 'field'>) {
  return (
    <>
      <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
        <TextField label={LABELS.language} autoCapitalize="words" {...field('language')} />
        <TextField label={LABELS.publisher} hint="As the page that it came from names them." {...field('publisher')} />
        <TextField label={LABELS.source} {...field('source')} />
        <TextField label={LABELS.version} hint="Or the date of its last update." {...field('version')} />
      </div>
      <Switch label={LABELS.rightToLeft} {...field('rightToLeft')} />
    </>
  );
}
