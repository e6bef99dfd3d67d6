import { type FieldValues, mergeEdit, pickFields } from '@/domain/core/merge';
import { memberToken } from '../../session/credentials';
import { Failure, GONE } from '../failure';
import { sdk } from '../sdk';

export type Versioned<Item> = Item & { id: string; updated: string };

export function readRecord<Item>(collection: string, id: string): Promise<Versioned<Item>> {
  const gone = (error: { status: number }) =>
    Promise.reject(error.status === 404 ? new Failure(404, { message: GONE }) : error);
  return sdk({ token: memberToken }).collection(collection).getOne<Versioned<Item>>(id).catch(gone);
}

/** A field, or a group that counts as one, to which two people gave different values. */
export interface Conflict {
  fields: string[];
  mine: FieldValues;
  theirs: FieldValues;
}
type Side = 'mine' | 'theirs';

/** Asks whose value to keep in each conflict. Undefined means not to save. */
export type Choose = (conflicts: Conflict[]) => Promise<Side[] | undefined>;

/** `withdrawn` means that nothing was left to save, because the other person's values were kept. */
export type Outcome = 'saved' | 'withdrawn' | 'cancelled';

export interface Edit<Item> {
  /** The values that the edit began from. */
  base: FieldValues;
  mine: FieldValues;
  /** Earlier tries, which may have been stored with no answer. Pass the same list each time: this one is added to it. */
  sent: FieldValues[];
  together?: string[][] | undefined;
  read(): Promise<Versioned<Item>>;
  choose: Choose;
  /** The last chance to ask the officer, once it is known what will change. */
  approve?: ((changes: FieldValues, stored: Versioned<Item>) => Promise<boolean>) | undefined;
  /** Must name `stored.updated` as its base version. `changes` can be empty. */
  send(changes: FieldValues, stored: Versioned<Item>): Promise<void>;
}

const MOST_TRIES = 4;

/**
 * Merges an edit with the record as the server has it now, and sends what that changes. The server answers 409 if yet
 * another edit gets in between, and then the merge is done again.
 */
export async function saveEdit<Item>(edit: Edit<Item>): Promise<Outcome> {
  const { base, sent, together } = edit;
  const mine = { ...edit.mine };
  const overruled: FieldValues[] = [];
  let gaveWay = false;
  for (let tries = 0; ; ) {
    const stored = await edit.read();
    const theirs = stored as FieldValues;
    const { changes, conflicts } = mergeEdit({ base, known: [...sent, ...overruled], mine, theirs, together });
    if (conflicts.length > 0) {
      const sides = await edit.choose(conflicts.map((fields) => ({ fields, mine: { ...base, ...mine }, theirs })));
      if (!sides) return 'cancelled';
      for (const [index, fields] of conflicts.entries()) {
        if (sides[index] === 'mine') overruled.push(pickFields(theirs, fields));
        else for (const field of fields) delete mine[field];
      }
      gaveWay ||= sides.includes('theirs');
      continue;
    }
    if (edit.approve && !(await edit.approve(changes, stored))) return 'cancelled';
    sent.push(changes);
    try {
      await edit.send(changes, stored);
      return gaveWay && Object.keys(changes).length === 0 ? 'withdrawn' : 'saved';
    } catch (error) {
      if ((error as Failure).status !== 409 || ++tries === MOST_TRIES) throw error;
    }
  }
}
