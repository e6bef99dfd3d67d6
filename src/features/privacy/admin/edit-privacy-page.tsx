import { useNavigate } from '@tanstack/react-router';
import type { Versioned } from '@/data/remote/admin/save-edit';
import { useServerRecord } from '@/data/remote/admin/use-editor';
import { paragraphs, tooLong } from '@/domain/core/checks';
import { LIMITS } from '@/domain/core/limits';
import { PRIVACY_PAGE_ID } from '@/domain/settings/settings';
import { BACK_TO_ADMIN } from '@/features/core/admin/back-to-admin';
import { EditForm, useEditForm } from '@/features/core/admin/edit/edit-form';
import { Editing } from '@/ui/admin/editing';
import { Button } from '@/ui/controls/button';
import { TextArea } from '@/ui/forms/field';
import { Page } from '@/ui/layout/page';
import { DEFAULT_NOTICE } from '../default-notice';

type Notice = { text: string };

function NoticeForm({ page, restart }: { page: Versioned<Notice>; restart(): void }) {
  const navigate = useNavigate();
  const form = useEditForm({
    collection: 'pages',
    record: page,
    // The default wording is stored as empty, so that it is updated with the app.
    toForm: (stored) => ({ text: stored?.text || DEFAULT_NOTICE }),
    toRecord: ({ text }) => ({ text: paragraphs(text) === DEFAULT_NOTICE ? '' : paragraphs(text) }),
    words: { text: { label: 'The notice', show: ({ text }) => text || DEFAULT_NOTICE } },
    problems: ({ text }) => ({ text: tooLong('The notice', paragraphs(text), LIMITS.page) }),
    saved: 'Privacy page saved',
    onDone: () => navigate({ to: '/privacy' }),
    failed: 'Update failed',
  });
  const hint =
    'A line that begins with # is a heading. Your contacts are added at the end. Empty it to get the usual wording back.';
  return (
    <EditForm form={form} restart={restart} className="card p-4 sm:p-6">
      <TextArea label="The notice" rows={18} hint={hint} {...form.field('text')} />
      <Button type="submit" busy={form.busy}>
        Save changes
      </Button>
    </EditForm>
  );
}

export default function EditPrivacyPage() {
  return (
    <Page
      title="Privacy page"
      lead="Anyone can read it. The usual wording has had no lawyer’s review."
      back={BACK_TO_ADMIN}
      width="medium"
    >
      <Editing
        id={PRIVACY_PAGE_ID}
        remote={useServerRecord<Notice>('pages', PRIVACY_PAGE_ID)}
        failed="Failed to fetch the page"
      >
        {(page, restart) => page && <NoticeForm page={page} restart={restart} />}
      </Editing>
    </Page>
  );
}
