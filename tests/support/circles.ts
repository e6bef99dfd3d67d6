import { afterAll, expect } from 'vitest';
import { startPushService } from './push-service';
import { sharedServer } from './shared-server';
import { startSmtp } from './smtp';

/** One server for a test file, with a push service and a mail server, and helpers to read what they got. */
export async function serverWithNotices(smtpOptions = {}) {
  const [service, smtp] = [await startPushService(), await startSmtp(undefined, smtpOptions)];
  afterAll(() => Promise.all([service.close(), smtp.close()]));
  const server = await sharedServer({ ...service.env, ...smtp.env });
  const count = async (table) => Number((await server.sql(`SELECT COUNT(*) FROM ${table}`)).rows[0][0]);
  return {
    server,
    async withPhone(member) {
      const phone = service.newPhone();
      const kinds = ['news', 'events', 'replies', 'newMessages'];
      await member.send('/api/jamaa/push', { method: 'PUT', body: { ...phone.subscription, kinds } });
      return Object.assign(member, { phone });
    },
    /** Every push that a member got, but for tests. A test push leaves after the others, so none is still to come. */
    async pushesTo(member) {
      const tests = async () => (await member.phone.read()).filter(({ tag }) => tag === 'test').length;
      await server.superuser.crons.run('jamaa-push');
      await expect.poll(() => count('_jamaa_push_queue')).toBe(0);
      const before = await tests();
      await member.send('/api/jamaa/push/test', { method: 'POST', body: member.phone.subscription });
      await expect.poll(tests).toBe(before + 1);
      return (await member.phone.read()).filter(({ tag }) => tag !== 'test');
    },
    /** The subject and text of every mail to an address, once the queue is empty. */
    async mailTo(address) {
      await server.superuser.crons.run('jamaa-mail');
      await expect.poll(() => count('_jamaa_mail')).toBe(0);
      return smtp.inbox.filter(({ to }) => to.text === address).map(({ subject, text }) => `${subject}\n${text}`);
    },
    /** The records of a kind that a new phone would hold. */
    async pulled(member, wanted) {
      const { changes } = await server.pull(member);
      return changes.filter(({ kind }) => kind === wanted).map(({ id, data }) => ({ id, ...data }));
    },
  };
}
