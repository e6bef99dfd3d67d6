import PocketBase, { BaseAuthStore } from 'pocketbase';
import { expect } from 'vitest';
import { addEventWith } from '../../support/events';
import { anEvent, PASSWORD } from '../../support/server';

/** One member with two phones, another with one, and an admin, each on a line of their own. */
export async function openWorld({ server, lines, phones }) {
  const [first, second] = await Promise.all([server.member(), server.member()]);
  await Promise.all([server.product(), server.product({ name: 'Cap', price: 8000 })]);
  for (const capacity of [0, 1]) await server.admin.collection('events').create(anEvent({ capacity }));
  // So long that the coming ones, and the past ones, each take two pages.
  const description = 'ل'.repeat(5000);
  for (const year of [2016, 2017, 2018, 2019, 2020, 2091, 2092, 2093, 2094, 2095]) {
    await addEventWith(server, [server.admin], { description, date: `${year}-01-01` });
  }
  const users = await Promise.all(
    [first, first, second].map(async (member, index) => {
      const phone = await phones.open(lines[index].address);
      await phone.signIn({ email: member.email, password: PASSWORD });
      await phone.start();
      await expect.poll(() => phone.list('products')).toHaveLength(2);
      return { member, phone, line: lines[index], submitted: [] };
    }),
  );
  const admin = new PocketBase(lines[3].address, new BaseAuthStore());
  admin.authStore.save(server.admin.token);
  // `cancelled` has the orders that their buyer cancelled.
  return { users, admin, cancelled: new Set() };
}
