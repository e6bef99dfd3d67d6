import { tooLong } from '@/domain/core/checks';
import { LIMITS } from '@/domain/core/limits';
import { type PictureList, PictureManager } from './picture-manager';

const GALLERY: PictureList = {
  collection: 'gallery',
  title: 'Gallery',
  lead: 'Only members can see these. Ask people before you post them.',
  what: 'photo',
  warning: 'The photo and its caption leave the gallery, and the phones of members who have seen it.',
  field: 'caption',
  label: 'Caption',
  problem: (text) => tooLong('A caption', text, LIMITS.title),
  textFor: () => '',
};

export default function ManageGalleryPage() {
  return <PictureManager list={GALLERY} />;
}
