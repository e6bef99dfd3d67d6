import { checkMessage } from '@/domain/messages/message';
import { editedRuleProblem } from '../core/access/edited-rules';
import { groupsOf } from '../core/access/groups';
import { findRecord, newRecord } from '../core/support/records';
import { Refused, refuseProblems, type WriteHandler } from '../core/writes/handler';

export const sendMessage: WriteHandler<'message.send'> = ({ app, id, member, payload }) => {
  const { values, problems } = checkMessage(payload);
  refuseProblems(problems);
  const { toLead = '' } = payload;
  if (toLead && !findRecord(app, 'circleLeads', toLead))
    throw new Refused({
      code: 'closed',
      message: 'The lead that you wrote to has stepped down, so nobody was sent this.',
    });
  if (toLead) refuseProblems({ toLead: editedRuleProblem(app, 'messages') });
  const photo = findRecord(app, 'gallery', payload.photo ?? '');
  const sender = { userId: member.id, name: member.getString('name'), email: member.email() };
  app.save(
    newRecord(app, 'messages', {
      ...values,
      ...sender,
      writeId: id,
      toLead,
      photo: photo && ['', ...groupsOf(member)].includes(photo.getString('circle')) ? photo.id : '',
    }),
  );
  return null;
};
