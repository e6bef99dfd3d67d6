import { useNavigate } from '@tanstack/react-router';
import { useEditor, useServerRecord, type Versioned } from '@/data/remote/admin/use-editor';
import { checked, paragraphs, tooLong } from '@/domain/core/checks';
import { LIMITS } from '@/domain/core/limits';
import { PRIVACY_PAGE_ID } from '@/domain/settings/settings';
import { confirmOverwrite, Editing, ResumedDraft } from '@/ui/admin/editing';
import { Button } from '@/ui/controls/button';
import { toast } from '@/ui/feedback/toast';
import { TextArea } from '@/ui/forms/field';
import { Form, useForm } from '@/ui/forms/form';
import { Page } from '@/ui/layout/page';
import { DEFAULT_NOTICE } from '../default-notice';

type Notice = { text: string };

function NoticeForm({ page, restart }: { page: Versioned<Notice>; restart(): void }) {
  const navigate = useNavigate();
  const editor = useEditor('pages', { text: page.text || DEFAULT_NOTICE }, page);
  const form = useForm({
    initial: editor.initial,
    check: ({ text }) =>
      checked({ text: paragraphs(text) }, { text: tooLong('The notice', paragraphs(text), LIMITS.page) }),
    onChange: editor.keep,
    async submit({ text }) {
      // The default wording is stored as empty, so that it is updated with the app.
      const values = { text: text === DEFAULT_NOTICE ? '' : text };
      if (!(await editor.save({ values }, () => confirmOverwrite('page')))) return;
      toast.success('Privacy page saved');
      await navigate({ to: '/privacy' });
    },
    onFailure: ({ message }) => toast.error('Update failed', message),
  });
  const hint =
    'A line that begins with # is a heading. Your contacts are added at the end. Empty it to get the usual wording back.';
  return (
    <Form form={form} className="card p-4 sm:p-6">
      <ResumedDraft editor={editor} restart={restart} />
      <TextArea label="The notice" rows={18} hint={hint} {...form.field('text')} />
      <Button type="submit" busy={form.busy}>
        Save changes
      </Button>
    </Form>
  );
}

export default function EditPrivacyPage() {
  return (
    <Page
      title="Privacy page"
      lead="Anyone can read it. The usual wording has had no lawyer’s review."
      back={{ to: '/admin', label: 'Admin' }}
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
