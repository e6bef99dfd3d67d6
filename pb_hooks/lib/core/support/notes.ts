import { execute, select } from './sql';

/** Notes are the server's own key-value table, `_jamaa_notes`. A missing note reads as ''. */
export function readNote(app: core.App, name: string): string {
  return select(app, { value: '' }, 'SELECT value FROM _jamaa_notes WHERE name = {:name}', { name })[0]?.value ?? '';
}

export function writeNote(app: core.App, name: string, value: string): void {
  execute(app, 'INSERT OR REPLACE INTO _jamaa_notes VALUES ({:name}, {:value})', { name, value });
}
