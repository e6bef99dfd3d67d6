import { collectionsWith } from '@/domain/core/collections';
import type { Collection } from '@/domain/core/declare';
import { rulesOf } from '@/domain/core/restricted';
import { readNote, writeNote } from '../support/notes';

/** By PocketBase's names. Null allows only superusers. */
type Rules = Partial<Record<string, string | null>>;

function inPocketBaseTerms(rules: Collection['rules']): Rules {
  return {
    listRule: rules.read ?? null,
    viewRule: rules.view ?? rules.read ?? null,
    createRule: rules.create ?? null,
    updateRule: rules.update ?? null,
    deleteRule: rules.delete ?? null,
  };
}

/**
 * Gives each collection the API rules that it declares. A rule that differs from the one that we last set has been
 * edited in the dashboard, and is kept. Returns a warning for each of those.
 */
export function applyRules(app: core.App): string[] {
  const warnings: string[] = [];
  app.runInTransaction((tx) => {
    for (const { name, ...declaration } of collectionsWith('rules')) {
      const collection = tx.findCollectionByNameOrId(name);
      const note = readNote(tx, `rules:${name}`);
      const [stored, lastSet]: [Rules, Rules] = [JSON.parse(toString(collection)), JSON.parse(note || '{}')];
      const changes: Rules = {};
      for (const [rule, declared] of Object.entries(inPocketBaseTerms(rulesOf(declaration)))) {
        if (stored[rule] === declared) lastSet[rule] = declared;
        else if (stored[rule] === (lastSet[rule] ?? null)) changes[rule] = lastSet[rule] = declared;
        else {
          const own = declared === null ? 'superusers only' : declared || 'empty';
          warnings.push(`The ${rule} of ${name} was edited in the dashboard, and is kept. Jamaa's own is: ${own}`);
        }
      }
      if (JSON.stringify(lastSet) !== note) writeNote(tx, `rules:${name}`, JSON.stringify(lastSet));
      if (Object.keys(changes).length === 0) continue;
      unmarshal(changes, collection);
      tx.save(collection);
    }
  });
  return warnings;
}
