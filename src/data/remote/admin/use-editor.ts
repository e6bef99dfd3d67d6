import { useRef, useState } from 'react';
import { type Fields, readFields } from '@/domain/core/fields';
import { newId } from '../../outbox/new-id';
import { memberToken } from '../../session/credentials';
import { openDraft } from '../../store/drafts';
import { Failure, GONE } from '../failure';
import { sdk } from '../sdk';
import { type Remote, useRemote } from '../use-remote';
import { type Save, saveRecord } from './save-record';

export type Versioned<Item> = Item & { id: string; updated: string };

/** The id `new` stands for a record that does not exist yet. */
export function useServerRecord<Item>(collection: string, id: string): Remote<Versioned<Item>> {
  return useRemote(`${collection}/${id}`, async () => {
    if (id === 'new') return undefined as never;
    const gone = (error: { status: number }) =>
      Promise.reject(error.status === 404 ? new Failure(404, { message: GONE }) : error);
    return sdk({ token: memberToken }).collection(collection).getOne<Versioned<Item>>(id).catch(gone);
  });
}

export interface Editor<Values> {
  initial: Values;
  /** `initial` is a draft left from before. */
  resumed: boolean;
  keep(values: Values): void;
  discard(): void;
  progress: number | undefined;
  /** False if someone else changed the record meanwhile and `overwrite` said to leave it. */
  save(content: Pick<Save, 'values' | 'files'>, overwrite: () => Promise<boolean>): Promise<boolean>;
}

async function serverHolds(collection: string, id: string, values: object): Promise<boolean> {
  const stored = await sdk({ token: memberToken }).collection(collection).getOne(id);
  return Object.entries(values).every(
    ([field, value]) => typeof value === 'object' || !(field in stored) || stored[field] === value,
  );
}

/** What every admin form shares: a kept draft, upload progress, and a check that nobody else got there first. */
export function useEditor<Values extends Fields>(
  collection: string,
  start: Values,
  record?: Versioned<object>,
  /** For a record that several forms each edit a part of. */
  part = '',
): Editor<Values> {
  const [{ draft, initial, id, baseVersion }] = useState(() => {
    const draft = openDraft<{ id: string; baseVersion: string; values: Values }>(
      `${collection}.${record?.id ?? 'new'}${part}`,
    );
    // A draft keeps the version that it began from, however long it lay.
    const begun = readFields({ id: record?.id ?? newId(), baseVersion: record?.updated ?? '' }, draft.saved);
    return { draft, initial: readFields(start, draft.saved?.values), ...begun };
  });
  // What the last try sent, if its answer never came: it may have been saved all the same.
  const unanswered = useRef<object>(undefined);
  const [progress, onProgress] = useState<number>();
  return {
    initial,
    resumed: draft.saved !== undefined,
    progress,
    keep: (values) => draft.save({ id, baseVersion, values }),
    discard: draft.clear,
    async save(content, overwrite) {
      // Whatever an admin has edited is theirs, and stays when the sample content goes.
      const values = { ...content.values, sample: false };
      const save = { ...content, values, collection, id, isNew: !record, onProgress };
      const isOurs = async (sent: object | undefined) =>
        sent !== undefined && (await serverHolds(collection, id, sent));
      const lastUnanswered = unanswered.current;
      try {
        await saveRecord({ ...save, baseVersion });
      } catch (error) {
        if (!(error instanceof Failure)) throw error;
        if (error.status === 0) unanswered.current = values;
        if (error.status === 409) {
          if (!(await isOurs(lastUnanswered)) && !(await overwrite())) return false;
          await saveRecord(save);
        } else if (error.codes.id) {
          // An earlier try did arrive. If that was a draft since typed over, this is another record.
          const same = lastUnanswered !== undefined || (await isOurs(values));
          await saveRecord(same ? { ...save, isNew: false } : { ...save, id: newId() });
        } else throw error;
      } finally {
        onProgress(undefined);
      }
      draft.clear();
      return true;
    },
  };
}
