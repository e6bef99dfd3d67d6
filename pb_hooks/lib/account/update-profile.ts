import { checkPerson } from '@/domain/account/person';
import { setValues } from '../core/support/records';
import { refuseProblems, type WriteHandler } from '../core/writes/handler';

export const updateProfile: WriteHandler<'profile.update'> = ({ app, member, payload, photo }) => {
  const { values, problems } = checkPerson(payload);
  refuseProblems({ ...problems, photo: photo?.problem });

  setValues(member, values);
  if (photo || payload.removePhoto) member.set('avatar', photo?.file ?? '');
  app.save(member);
  return null;
};
