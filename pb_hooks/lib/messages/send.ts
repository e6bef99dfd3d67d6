import { checkMessage } from '@/domain/messages/message';
import { findRecord, newRecord } from '../core/support/records';
import { refuseProblems, type WriteHandler } from '../core/writes/handler';

export const sendMessage: WriteHandler<'message.send'> = ({ app, id, member, payload }) => {
  const { values, problems } = checkMessage(payload);
  refuseProblems(problems);
  const sender = { userId: member.id, name: member.getString('name'), email: member.email() };
  app.save(
    newRecord(app, 'messages', {
      ...values,
      ...sender,
      writeId: id,
      photo: findRecord(app, 'gallery', payload.photo ?? '')?.id ?? '',
    }),
  );
  return null;
};
