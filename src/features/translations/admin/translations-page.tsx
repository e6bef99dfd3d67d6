import { Languages, Pencil, RefreshCw, X } from 'lucide-react';
import { useState } from 'react';
import { formatBytes } from '@/domain/core/limits';
import { SHIPPED_TRANSLATOR } from '@/domain/quran/verses';
import { MOST } from '@/domain/translations/text';
import { creditOf } from '@/domain/translations/translation';
import { AdminList } from '@/features/core/admin/list/admin-list';
import { Button, IconButton } from '@/ui/controls/button';
import { Dialog } from '@/ui/feedback/dialog';
import { Restartable } from '@/ui/forms/restartable';
import { Section } from '@/ui/layout/section';
import { AddTranslation } from './add-translation';
import { EditDetails, type Stored } from './edit-details';
import { WhereToGet } from './where-to-get';

type Open = { action: 'Edit' | 'Replace'; record: Stored };

function Change({ action, record, onClose }: Open & { onClose(): void }) {
  const close = <IconButton icon={X} label="Close" onClick={onClose} />;
  return (
    <Dialog title={`${action} the ${record.language} translation`} shape="wide" action={close} onClose={onClose}>
      {action === 'Edit' ? (
        <Restartable>{(restart) => <EditDetails record={record} restart={restart} onDone={onClose} />}</Restartable>
      ) : (
        <>
          <p className="mb-4 text-muted">
            Members who read it move to the new text, and must save that again to read it offline.
          </p>
          <AddTranslation replaces={record} onDone={onClose} />
        </>
      )}
    </Dialog>
  );
}

export default function TranslationsPage() {
  const [open, setOpen] = useState<Open>();
  const opener = (action: Open['action'], record: Stored) => (
    <Button
      look="quiet"
      icon={action === 'Edit' ? Pencil : RefreshCw}
      aria-label={`${action} ${record.language}, ${record.publisher}`}
      onClick={() => setOpen({ action, record })}
    >
      {action}
    </Button>
  );
  return (
    <AdminList<Stored>
      title="Translations"
      lead={`Each member chooses theirs. ${SHIPPED_TRANSLATOR}’s English is always there.`}
      width="medium"
      collection="translations"
      query={{ sort: 'language', pageSize: MOST.translations }}
      singular="translation"
      plural="translations"
      words={{ empty: 'None added yet.' }}
      icon={Languages}
      row={(record) => ({
        title: record.language,
        detail: `${creditOf(record)} · ${formatBytes(record.bytes.reduce((sum, bytes) => sum + bytes, 0))}`,
        actions: (
          <>
            {opener('Edit', record)}
            {opener('Replace', record)}
          </>
        ),
        deletable: {
          warning: `It leaves members’ phones. Those who read it get another in ${record.language} if there is one, or else English.`,
        },
      })}
      below={
        <div className="mt-6 grid grid-cols-1 gap-6">
          <Section title="Add a translation">
            <div className="card grid grid-cols-1 gap-4 p-4 sm:p-6">
              <p className="text-muted">
                The CSV from QuranEnc.com or the text file from Tanzil, just as it was downloaded.
              </p>
              <AddTranslation />
            </div>
          </Section>
          <WhereToGet />
          {open && <Change {...open} onClose={() => setOpen(undefined)} />}
        </div>
      }
    />
  );
}
