import { checkPerson } from '@/domain/account/person';
import { readFields } from '@/domain/core/fields';
import { setValues } from '../core/support/records';
import { refuseProblems, type WriteHandler } from '../core/writes/handler';

export const updateProfile: WriteHandler<'profile.update'> = ({ app, member, payload, photo }) => {
  const typed = readFields({ name: '', phone: '', removePhoto: false }, payload);
  const { values, problems } = checkPerson(typed);
  refuseProblems({ ...problems, photo: photo?.problem });

  setValues(member, values);
  if (photo || typed.removePhoto) member.set('avatar', photo?.file ?? '');
  app.save(member);
  return null;
};
