import { checkPerson } from '@/domain/account';
import { readFields } from '@/domain/fields';
import { LIMITS, tooBig } from '@/domain/limits';
import { NOT_A_PICTURE } from '@/domain/pictures';
import { setValues } from '../support/records';
import { refuseProblems, type WriteHandler } from './handler';

export const updateProfile: WriteHandler<'profile.update'> = ({ app, member, payload, file }) => {
  const typed = readFields({ name: '', phone: '', removePhoto: false }, payload);
  const { values, problems } = checkPerson(typed);
  const photo = file('photo');
  refuseProblems({ ...problems, photo: photo && tooBig('picture', photo.size, LIMITS.pictureBytes) });

  setValues(member, values);
  if (photo || typed.removePhoto) member.set('avatar', photo ?? '');
  try {
    // The field judges a file by its content.
    if (photo) member.collection().fields.getByName('avatar').validateValue(new Context(), app, member);
  } catch {
    refuseProblems({ photo: NOT_A_PICTURE });
  }
  app.save(member);
  return null;
};
