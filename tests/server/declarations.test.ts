import { describe, expect, test } from 'vitest';
import { COLLECTIONS } from '@/domain/core/collections';
import { rulesOf } from '@/domain/core/restricted';
import { sharedServer } from '../support/shared-server';

const server = await sharedServer();
const stored = (await server.superuser.collections.getFullList()).filter(({ system }) => !system);
const USERS = stored.find(({ name }) => name === 'users').id;

const typeOfExample = (example) => (typeof example === 'object' ? 'list' : typeof example);

function typeOfField({ type, maxSelect }) {
  if (type === 'json' || maxSelect > 1) return 'list';
  return { number: 'number', bool: 'boolean' }[type] ?? 'string';
}

test('the migrated database has the declared collections, and no others', () => {
  expect(stored.map(({ name }) => name).sort()).toEqual(Object.keys(COLLECTIONS).sort());
});

describe.each(stored)('$name', (collection) => {
  const { fields, serverFields, personal } = COLLECTIONS[collection.name] ?? {};

  test('has the declared fields, each of its declared type', () => {
    const declared = Object.entries({ id: '', ...fields, ...serverFields });
    expect(Object.fromEntries(collection.fields.map((field) => [field.name, typeOfField(field)]))).toEqual(
      Object.fromEntries(declared.map(([name, example]) => [name, typeOfExample(example)])),
    );
  });

  test('has the declared rules', () => {
    const rules = rulesOf(COLLECTIONS[collection.name]);
    expect(collection).toMatchObject({
      listRule: rules.read ?? null,
      viewRule: rules.view ?? rules.read ?? null,
      createRule: rules.create ?? null,
      updateRule: rules.update ?? null,
      deleteRule: rules.delete ?? null,
    });
  });

  test('says what becomes of its records if they name a member who is deleted', () => {
    const relations = collection.fields.filter(({ collectionId }) => collectionId === USERS);
    const declared =
      personal && personal.field !== 'id' ? [[personal.field, personal.whenMemberGoes === 'delete']] : [];
    expect(relations.map(({ name, cascadeDelete }) => [name, cascadeDelete])).toEqual(declared);
  });
});

test('a rule that a superuser has changed in the dashboard lasts through a restart', async () => {
  await server.superuser.collections.update('gallery', { createRule: null });
  await server.stop();
  await server.start();
  expect((await server.superuser.collections.getOne('gallery')).createRule).toBeNull();
});
