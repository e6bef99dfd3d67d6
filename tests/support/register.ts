import { newId } from './server';

let phones = 0;
/** A number that nobody else in this test file has. */
export const aPhone = () => `0755${String(++phones).padStart(6, '0')}`;

export const aRegistration = (person = {}, rest = {}) => ({
  person: { name: 'Hawa', ...person },
  agreed: true,
  ...rest,
});

export const addPlace = (server, list, name = newId()) =>
  server.admin.collection('campusPlaces').create({ list, name, offered: true });

export const listed = (server, { id }) => server.admin.collection('members').getOne(id);

export const named = (server, name) =>
  server.admin.collection('members').getFullList({ filter: `name = "${name}"`, sort: 'created' });

/** Registers someone at the desk, and returns their entry. */
export async function atDesk(server, { name = newId(), ...person } = {}, rest = {}) {
  const { body } = await server.write(server.admin, 'person.register', aRegistration({ name, ...person }, rest));
  if (body.outcome !== 'received') throw new Error(JSON.stringify(body));
  return (await named(server, name)).at(-1);
}
