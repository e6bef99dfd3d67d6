import { useNavigate, useParams } from '@tanstack/react-router';
import type { Versioned } from '@/data/remote/admin/save-edit';
import { useServerRecord } from '@/data/remote/admin/use-editor';
import { readFields } from '@/domain/core/fields';
import type { Permission } from '@/domain/core/permissions';
import { OFFERED, PERMISSIONS } from '@/domain/posts/offered-permissions';
import { checkPost, POST, type Post } from '@/domain/posts/post';
import { EditForm, useEditForm } from '@/features/core/admin/edit/edit-form';
import { Editing } from '@/ui/admin/editing';
import { Button } from '@/ui/controls/button';
import { TextField } from '@/ui/forms/field';
import { Page } from '@/ui/layout/page';
import { PermissionSwitches } from './permission-switches';

/** After the usual posts. */
const NEW_POSITION = 10;

const check = (typed: Omit<Post, 'position'> & { position: string }) =>
  checkPost({ ...typed, position: /^\d+$/.test(typed.position.trim()) ? Number(typed.position) : -1 }, OFFERED);

function PostForm({ record, restart }: { record: Versioned<Post> | undefined; restart(): void }) {
  const navigate = useNavigate();
  const form = useEditForm({
    collection: 'committeePosts',
    record,
    toForm: (stored) => ({ ...readFields(POST, stored), position: String(stored?.position ?? NEW_POSITION) }),
    toRecord: (typed) => check(typed).values,
    words: {
      title: 'Title',
      about: 'Description',
      position: 'Place in the list',
      permissions: {
        label: 'Permissions',
        show: ({ permissions }) =>
          permissions.map((permission) => PERMISSIONS[permission as Permission]?.label).join('\n'),
      },
    },
    problems: (typed) => check(typed).problems,
    saved: record ? 'Post updated' : 'Post made',
    onDone: () => navigate({ to: '/admin/posts', replace: true }),
    failed: 'Failed to save the post',
  });
  return (
    <EditForm form={form} restart={restart} className="card p-4 sm:p-6">
      <TextField label="Title" {...form.field('title')} />
      <TextField
        label="Description"
        optional
        hint="Members see it beside the holder’s name."
        {...form.field('about')}
      />
      <PermissionSwitches {...form.field('permissions')} />
      <TextField label="Place in the list" inputMode="numeric" hint="Lowest comes first." {...form.field('position')} />
      <Button type="submit" busy={form.busy}>
        {record ? 'Save changes' : 'Make post'}
      </Button>
    </EditForm>
  );
}

export default function PostPage() {
  const { id } = useParams({ from: '/officers/admin/posts/$id' });
  const remote = useServerRecord<Post>('committeePosts', id);
  return (
    <Page title={id === 'new' ? 'New post' : 'Edit post'} back={{ to: '/admin/posts', label: 'Posts' }} width="medium">
      <Editing id={id} remote={remote} failed="Failed to fetch the post">
        {(record, restart) => <PostForm record={record} restart={restart} />}
      </Editing>
    </Page>
  );
}
