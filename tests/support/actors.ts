import { BROTHERS, COMMITTEE, SISTERS } from '../../src/domain/core/groups';
import { OFFERED } from '../../src/domain/posts/offered-permissions';

/**
 * One client for each way of having rights, by name: each role, each permission that a post can have, and for each
 * circle its lead and an admin who is in it. `inside` names those in each circle. The admin called `admin` is in none.
 */
export async function castActors(server) {
  const actors = { guest: server.guest(), admin: server.admin };
  const add = async (name) => Object.assign(actors, { [name]: await server.member() })[name];
  for (const name of ['member', 'other']) await add(name);
  await server.setRole(await add('shopkeeper'), 'shopkeeper');
  for (const permission of OFFERED) await server.grant(await add(permission), [permission]);

  const inside = { [COMMITTEE]: OFFERED };
  const appointments = {};
  for (const circle of [SISTERS, BROTHERS]) {
    inside[circle] = [`lead of ${circle}`, `admin in ${circle}`];
    const [lead, admin] = [await add(inside[circle][0]), await add(inside[circle][1])];
    appointments[circle] = await server.appoint(circle, lead);
    await server.admit(circle, lead, admin);
    await server.setRole(admin, 'admin');
  }
  return { actors, inside, appointments };
}
