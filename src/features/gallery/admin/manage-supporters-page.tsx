import { oneLine, required } from '@/domain/core/checks';
import { LIMITS } from '@/domain/core/limits';
import { type PictureList, PictureManager } from './picture-manager';

const SUPPORTERS: PictureList = {
  collection: 'supporters',
  title: 'Supporters',
  lead: 'These are on the home page, where anyone can see them.',
  what: 'supporter',
  warning: 'Their name and picture leave the home page.',
  field: 'name',
  label: 'Name',
  problem: (text) => required('Name', text, LIMITS.name),
  // A supporter's name is public at once, so a file name such as IMG_2041 must not become it.
  textFor: ({ name }) =>
    (/\d{3}/.test(name) ? '' : oneLine(name.replace(/\.\w+$|[_-]/g, ' ')).slice(0, LIMITS.name)) || 'A supporter',
};

export default function ManageSupportersPage() {
  return <PictureManager list={SUPPORTERS} />;
}
