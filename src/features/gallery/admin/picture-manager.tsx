import { ArrowDown, ArrowUp, Images } from 'lucide-react';
import { useState } from 'react';
import { newId } from '@/data/outbox/new-id';
import { deleteRecord, saveRecord } from '@/data/remote/admin/save-record';
import { readAll } from '@/data/remote/admin/use-list';
import { useRemote } from '@/data/remote/use-remote';
import { oneLine } from '@/domain/core/checks';
import { picturePath } from '@/domain/core/pictures';
import { BACK_TO_ADMIN } from '@/features/core/admin/back-to-admin';
import { CIRCLE_WORDS, CircleField, useCircleOptions } from '@/features/core/admin/circle-field';
import { EditForm, useEditForm } from '@/features/core/admin/edit/edit-form';
import { withPicture } from '@/features/core/admin/picture-choice';
import { resizePicture } from '@/features/core/resize-picture';
import { usePrivatePicture } from '@/features/core/use-private-picture';
import { CardList } from '@/ui/admin/card-list';
import { DeleteButton } from '@/ui/admin/delete-button';
import { Button, IconButton } from '@/ui/controls/button';
import { FilePicker } from '@/ui/controls/file-picker';
import { pageOf } from '@/ui/controls/pager';
import { useAction } from '@/ui/controls/use-action';
import { useListAddress } from '@/ui/controls/use-list-address';
import { Progress } from '@/ui/feedback/progress';
import { SelectField, TextField } from '@/ui/forms/field';
import { Restartable } from '@/ui/forms/restartable';
import { Page } from '@/ui/layout/page';
import { Picture } from '@/ui/media/picture';

type Item = {
  id: string;
  position: number;
  image: string;
  imageSmall: string;
  updated: string;
  caption?: string;
  name?: string;
  /** A supporter has none. */
  circle?: string;
};

/** What differs between the gallery and the supporters. */
export interface PictureList {
  collection: 'gallery' | 'supporters';
  title: string;
  lead: string;
  what: string;
  /** What goes with one when it is deleted. */
  warning: string;
  field: 'caption' | 'name';
  label: string;
  problem(text: string): string | undefined;
  textFor(file: File): string;
}

/** Swaps two items' positions. If any share a position, as those added in the dashboard do, all are renumbered. */
async function swap(collection: string, items: Item[], a: number, b: number): Promise<void> {
  const distinct = new Set(items.map(({ position }) => position)).size === items.length;
  const positions = items.map(({ position }, index) => (distinct ? position : index));
  for (const [index, { id, position }] of items.entries()) {
    const wanted = positions[index === a ? b : index === b ? a : index];
    if (wanted !== position) await saveRecord({ collection, id, values: { position: wanted } });
  }
}

function Row({ list, item, items, restart }: { list: PictureList; item: Item; items: Item[]; restart(): void }) {
  const { collection, field, what } = list;
  const index = items.indexOf(item);
  const text = item[field] ?? '';
  const path = picturePath(collection, item, 'small');
  const privately = usePrivatePicture(collection === 'gallery' ? path : undefined);
  const circles = useCircleOptions();
  const [, run] = useAction('The order was not changed');
  const form = useEditForm({
    collection,
    record: item,
    toForm: (stored) => ({ text: stored?.[field] ?? '', circle: stored?.circle ?? '' }),
    toRecord: (typed) => ({ [field]: oneLine(typed.text), circle: typed.circle }),
    words: { [field]: list.label, circle: CIRCLE_WORDS },
    problems: (typed) => ({ text: list.problem(oneLine(typed.text)) }),
    saved: `${list.label} saved`,
    onDone: (_typed, outcome) => outcome === 'withdrawn' && restart(),
    failed: 'Update failed',
  });
  const move = (by: number) => () => run(() => swap(collection, items, index, index + by));
  const name = text || `${what} ${index + 1}`;
  return (
    <EditForm form={form} className="items-end gap-1! p-3 md:grid-cols-[1fr_auto] md:gap-4!">
      <div className="flex items-start gap-3">
        <Picture src={collection === 'gallery' ? privately : path} alt={name} className="size-19 shrink-0 rounded-xl" />
        <div className="grid min-w-0 flex-1 grid-cols-1 gap-3 md:grid-cols-2">
          <TextField label={list.label} {...form.field('text')} />
          {collection === 'gallery' && circles.length > 1 && (
            <SelectField label={CIRCLE_WORDS.label} {...form.field('circle')}>
              {circles.map(({ value, label }) => (
                <option key={value} value={value}>
                  {label}
                </option>
              ))}
            </SelectField>
          )}
        </div>
      </div>
      <div className="flex items-center justify-end gap-1">
        {(oneLine(form.values.text) !== text || form.values.circle !== (item.circle ?? '')) && (
          <Button type="submit" busy={form.busy}>
            Save
          </Button>
        )}
        <IconButton icon={ArrowUp} label={`Move ${name} earlier`} disabled={index === 0} onClick={move(-1)} />
        <IconButton
          icon={ArrowDown}
          label={`Move ${name} later`}
          disabled={index === items.length - 1}
          onClick={move(1)}
        />
        <DeleteButton
          what={what}
          warning={list.warning}
          name={name}
          done="Deleted"
          failed="Failed to delete"
          onDelete={() => deleteRecord(collection, item.id)}
        />
      </div>
    </EditForm>
  );
}

export function PictureManager({ list }: { list: PictureList }) {
  const { collection } = list;
  const { page } = useListAddress();
  // All of them, so that one can be moved across a page's edge. Only a page's pictures are fetched.
  const all = useRemote(collection, () => readAll<Item>({ collection, sort: 'position' }));
  const items = all.value ?? [];
  const [circle, setCircle] = useState('');
  const [progress, setProgress] = useState<{ label: string; share: number }>();

  async function upload(file: File, index: number, count: number): Promise<void> {
    const onProgress = (share: number): void =>
      setProgress({ label: `Uploading ${index + 1} of ${count}:`, share: (index + share) / count });
    try {
      onProgress(0);
      // New photos go before the existing ones, in the order that they were picked.
      const values = {
        [list.field]: list.textFor(file),
        ...(circle && { circle }),
        position: (items[0]?.position ?? 0) - count + index,
      };
      await saveRecord({
        collection,
        id: newId(),
        isNew: true,
        onProgress,
        values,
        files: withPicture(await resizePicture(file)).files,
      });
    } finally {
      setProgress(undefined);
    }
  }

  return (
    <Page title={list.title} lead={list.lead} back={BACK_TO_ADMIN}>
      <div className="mb-4 grid grid-cols-1 gap-3">
        {collection === 'gallery' && (
          <CircleField label="Who can see the photos that you add" value={circle} onChange={setCircle} />
        )}
        {all.value && <FilePicker multiple look="primary" label="Add photos" onPick={upload} />}
        {progress && <Progress {...progress} />}
      </div>
      <CardList
        label={list.title}
        remote={{ ...all, value: all.value && pageOf(items, page, 12) }}
        failed="Failed to fetch the photos"
        empty={{ icon: Images, title: 'No photos available yet.', children: 'You can add several at once.' }}
      >
        {(item) => (
          // A row starts again when it changes on the server. Its draft brings back what was being typed.
          <Restartable key={`${item[list.field]} ${item.circle}`}>
            {(restart) => <Row list={list} item={item} items={items} restart={restart} />}
          </Restartable>
        )}
      </CardList>
    </Page>
  );
}
