// A file cannot be compared with a stored one. So each gets a random tag, which goes into its name on the server and
// stands for it in a merge. A retry then recognises an upload whose answer was lost, and does not send it again.
import { isObject } from '@/domain/core/fields';
import type { FieldValues } from '@/domain/core/merge';
import { newId } from '../../outbox/new-id';
import type { Save } from './save-record';

export type Content = Pick<Save, 'values' | 'files'>;

const tags = new WeakMap<Blob, string>();

function tagOf(file: Blob): string {
  const tag = tags.get(file) ?? newId().slice(0, 8);
  tags.set(file, tag);
  return tag;
}

export const isUpload = (value: unknown): value is { upload: string } => isObject(value) && 'upload' in value;

/** The values, with a tag in each field that has a file. */
export function withTags({ values, files = [] }: Content): FieldValues {
  return { ...values, ...Object.fromEntries(files.map(({ field, file }) => [field, { upload: tagOf(file) }])) };
}

/** The reverse of `withTags`: only the files whose tags are among `changes` are sent. */
export function withFiles(changes: FieldValues, { files = [] }: Content): Required<Content> {
  return {
    values: Object.fromEntries(Object.entries(changes).filter(([, value]) => !isUpload(value))),
    files: files
      .filter(({ field }) => isUpload(changes[field]))
      // PocketBase cuts a name at 100 characters.
      .map(({ field, file, name = 'picture' }) => ({ field, file, name: `${name.slice(0, 50)}_${tagOf(file)}` })),
  };
}

/** The tags of those files in `stored` that came with one of the tries in `sent`. */
export function ownUploads(stored: FieldValues, sent: FieldValues[]): FieldValues {
  const tried = sent.flatMap(Object.entries<unknown>);
  return Object.fromEntries(
    tried.filter(([field, value]) => isUpload(value) && String(stored[field]).includes(value.upload)),
  );
}
