import { type Fields, readFields } from '@/domain/core/fields';
import { changesFrom, type FieldValues } from '@/domain/core/merge';
import { newId } from '../../outbox/new-id';
import { openDraft } from '../../store/drafts';
import type { Failure } from '../failure';
import { type Choose, type Outcome, readRecord, saveEdit, type Versioned } from './save-edit';
import { saveRecord } from './save-record';
import { type Content, ownUploads, withFiles, withTags } from './uploads';

/** How a form stands for a record. */
export interface Subject<Item, Typed, Values> {
  collection: string;
  /** Keeps the drafts apart, for a record that several forms each edit a part of. */
  part?: string;
  /** What the form shows. It gets undefined for a new record. */
  toForm(record: Item | undefined): Typed;
  /** What the form's values are stored as. It must cope with invalid ones. */
  toRecord(typed: Typed): Values;
  together?: string[][];
}

/** In both functions, `stored` is the record as the server has it now, and undefined for a new one. */
export interface Saving<Item, Values> {
  /** The files that were chosen or removed. They are merged as the other fields are. */
  files?: Content;
  choose: Choose;
  approve?(changes: Partial<Values>, stored: Item | undefined): Promise<boolean>;
  /** More to send, which is not merged. */
  add?(changes: Partial<Values>, stored: Item | undefined): Content | undefined;
  onProgress?(share: number): void;
}

interface Kept<Typed> {
  id: string;
  /** Only what was changed. Up to 0.2.0 it was the whole form. */
  values: Partial<Typed>;
  base: FieldValues;
  sent: FieldValues[];
  /** Up to 0.2.0, in place of `base`: the record's `updated`. */
  baseVersion?: string;
}

const TRIES_KEPT = 3;

const isEmpty = (values: object): boolean => Object.keys(values).length === 0;

/** One edit of a record, or of a new one if there is no `record`: its draft on this phone, and its saving. */
export function openEditor<Item extends object, Typed extends Fields, Values extends object>(
  { collection, part = '', toForm, toRecord, together }: Subject<Item, Typed, Values>,
  record: Versioned<Item> | undefined,
) {
  const draft = openDraft<Kept<Typed>>(`${collection}.${record?.id ?? 'new'}${part}`);
  const saved = draft.saved ?? {};
  const start = toForm(record);
  const initial = readFields(start, saved.values);
  // Made on the phone for a new record, so that trying again after a lost answer cannot make a second.
  let id = record?.id ?? saved.id ?? newId();
  const sent = (record && saved.sent) || [];

  // What the draft changed keeps the base that it began from, however long it lay. The rest begins now.
  const base = { ...toRecord(start) } as FieldValues;
  const began = saved.baseVersion === record?.updated ? { ...base } : saved.base;
  for (const field of Object.keys(changesFrom(base, toRecord(initial)))) base[field] = began?.[field];

  function keep(typed: Typed): void {
    const values = changesFrom(start, typed);
    if (isEmpty(values) && sent.length === 0) draft.clear();
    else draft.save({ id, values, base, sent: record ? sent.slice(-TRIES_KEPT) : [] });
  }

  /** Passes the stored values through the form, so that they differ from the form's only where someone changed them. */
  async function read(): Promise<Versioned<Item>> {
    const stored = await readRecord<Item>(collection, id);
    return { ...stored, ...toRecord(toForm(stored)), ...ownUploads(stored as FieldValues, sent) };
  }

  async function save(typed: Typed, saving: Saving<Item, Values>): Promise<Outcome> {
    const { files: chosen = { values: {} }, choose, onProgress } = saving;
    const values = toRecord(typed) as FieldValues;
    const mine = { ...values, ...withTags(chosen) };
    const approve = async (changes: FieldValues, stored?: Item) =>
      saving.approve?.(changes as Partial<Values>, stored) ?? true;

    async function send(changes: FieldValues, stored?: Versioned<Item>): Promise<void> {
      const content = withFiles(changes, chosen);
      const added = saving.add?.(changes as Partial<Values>, stored);
      if (isEmpty(changes) && !added) return;
      keep(typed);
      await saveRecord({
        collection,
        id,
        isNew: !stored,
        baseVersion: stored?.updated,
        // Whatever an admin has edited is theirs, and stays when the sample content goes.
        values: { ...content.values, ...added?.values, sample: false },
        files: [...content.files, ...(added?.files ?? [])],
        onProgress,
      });
    }
    const update = (from: FieldValues) => saveEdit({ base: from, mine, sent, together, read, choose, approve, send });

    async function create(): Promise<Outcome> {
      try {
        await send(mine);
        return 'saved';
      } catch (error) {
        const { status, codes } = error as Failure;
        if (status === 0) sent.push(mine);
        if (!codes?.id) throw error;
      }
      // The id is taken, so an earlier try did arrive. If that was a draft since typed over, this is another record.
      const stored = (await read()) as FieldValues;
      const arrived = [...sent, values].find((tried) => isEmpty(changesFrom(stored, tried)));
      if (arrived || id !== saved.id) return update({ ...stored, ...(arrived ?? sent[0]) });
      id = newId();
      return create();
    }

    if (!record && !(await approve(mine))) return 'cancelled';
    const outcome = await (record ? update({ ...record, ...base }) : create());
    if (outcome !== 'cancelled') draft.clear();
    return outcome;
  }

  return {
    initial,
    /** `initial` holds a draft left from before. */
    resumed: !isEmpty(changesFrom(start, initial)),
    keep,
    discard: draft.clear,
    save,
  };
}
