import { collectionsWith } from '@/domain/core/collections';
import { readNote, writeNote } from '../support/notes';

/**
 * Gives each collection the API rules that it declares. A rule is set only when its declaration has changed, so one
 * that a superuser has edited in the dashboard lasts until then.
 */
export function applyRules(app: core.App): void {
  app.runInTransaction((tx) => {
    for (const { name, rules } of collectionsWith('rules')) {
      const declared = {
        listRule: rules.read,
        viewRule: rules.view ?? rules.read,
        createRule: rules.create,
        updateRule: rules.update,
        deleteRule: rules.delete,
      };
      const changes: Record<string, string | null> = {};
      for (const [rule, text = null] of Object.entries(declared)) {
        const note = `rule:${name}.${rule}`;
        if (JSON.stringify(text) === (readNote(tx, note) || 'null')) continue;
        changes[rule] = text;
        writeNote(tx, note, JSON.stringify(text));
      }
      if (Object.keys(changes).length === 0) continue;
      const collection = tx.findCollectionByNameOrId(name);
      unmarshal(changes, collection);
      tx.save(collection);
    }
  });
}
