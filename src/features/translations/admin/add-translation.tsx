import { FileUp } from 'lucide-react';
import { useState } from 'react';
import type { RecordOf } from '@/domain/core/kinds';
import { checkDetails } from '@/domain/translations/details';
import { Button } from '@/ui/controls/button';
import { FilePicker } from '@/ui/controls/file-picker';
import { Progress } from '@/ui/feedback/progress';
import { toast } from '@/ui/feedback/toast';
import { Form, useForm } from '@/ui/forms/form';
import { DetailsFields } from './details-fields';
import { languageCodeOf } from './guess-details';
import { Preview } from './preview';
import { type ReadTranslation, readTranslation } from './read-translation';
import { prepareUpload } from './upload';

interface Props {
  /** The translation that the new one takes the place of. */
  replaces?: RecordOf<'translations'>;
  onDone?(): void;
}

function Confirm({ read, replaces, onClose }: Props & { read: ReadTranslation; onClose(added: boolean): void }) {
  const [upload] = useState(() => prepareUpload(read));
  const [progress, setProgress] = useState<number>();
  const { language, publisher } = read.details;
  const form = useForm({
    initial: {
      ...read.details,
      language: language || (replaces?.language ?? ''),
      publisher: publisher || (replaces?.publisher ?? ''),
    },
    check: (typed) => checkDetails({ ...typed, languageCode: languageCodeOf(typed.language) }),
    async submit(details) {
      await upload({ ...details, replaces: replaces?.id ?? '' }, setProgress).finally(() => setProgress(undefined));
      toast.success(
        `${details.language} translation ${replaces ? 'replaced' : 'added'}`,
        'Members choose it in the Quran’s reader.',
      );
      onClose(true);
    },
    failed: 'The translation was not added',
  });
  return (
    <Form form={form}>
      <Preview read={read} rightToLeft={form.values.rightToLeft} />
      <DetailsFields field={form.field} />
      <Progress label="Sending" share={progress} />
      <div className="flex flex-wrap justify-end gap-3">
        <Button look="secondary" disabled={form.busy} onClick={() => onClose(false)}>
          Cancel
        </Button>
        <Button type="submit" busy={form.busy}>
          {replaces ? 'Replace translation' : 'Add translation'}
        </Button>
      </div>
    </Form>
  );
}

/** Picks a file, shows what is in it, and sends it. */
export function AddTranslation(props: Props) {
  const [read, setRead] = useState<ReadTranslation>();
  function close(added: boolean): void {
    setRead(undefined);
    if (added) props.onDone?.();
  }
  if (read) return <Confirm {...props} read={read} onClose={close} />;
  return (
    <FilePicker
      look="primary"
      icon={FileUp}
      label={props.replaces ? 'Choose the new file' : 'Choose a file'}
      accept=".csv,.txt,text/csv,text/comma-separated-values,text/plain"
      onPick={async (file) => setRead(await readTranslation(file))}
    />
  );
}
