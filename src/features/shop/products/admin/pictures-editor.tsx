import { ArrowLeft, ArrowRight, Trash2 } from 'lucide-react';
import type { Dispatch, SetStateAction } from 'react';
import { newId } from '@/data/outbox/new-id';
import { LIMITS } from '@/domain/core/limits';
import { picturePath } from '@/domain/core/pictures';
import { picturesProblem } from '@/domain/shop/product';
import { resizePicture } from '@/features/core/resize-picture';
import { IconButton } from '@/ui/controls/button';
import { FilePicker } from '@/ui/controls/file-picker';
import { Badge } from '@/ui/feedback/badge';
import { Picture } from '@/ui/media/picture';
import type { EditedPicture } from './edited-pictures';

interface Props {
  pictures: EditedPicture[];
  error: string | undefined;
  onChange: Dispatch<SetStateAction<EditedPicture[]>>;
}

export function PicturesEditor({ pictures, error, onChange }: Props) {
  // One pick can bring several files before the next render.
  let count = pictures.length;
  async function add(file: File): Promise<void> {
    const tooMany = picturesProblem(count + 1);
    if (tooMany) throw new Error(tooMany);
    const picture = { key: newId(), added: await resizePicture(file) };
    count++;
    onChange((before) => [...before, picture]);
  }
  const move = (from: number, to: number): void =>
    onChange(pictures.toSpliced(from, 1).toSpliced(to, 0, pictures[from] as EditedPicture));

  return (
    <fieldset className="min-w-0">
      <legend className="text-sm font-semibold">Pictures</legend>
      <p className="mb-2 text-sm text-muted">Up to {LIMITS.productPictures}. The first one shows in the shop.</p>
      <ul className="mb-3 grid grid-cols-[repeat(auto-fill,minmax(8.5rem,1fr))] gap-2 empty:hidden">
        {pictures.map(({ key, stored, added }, index) => (
          <li key={stored?.image ?? key} className="card relative overflow-hidden">
            <Picture
              src={added?.small ?? (stored && picturePath('products', stored, 'small'))}
              alt={`Picture ${index + 1}`}
              className="aspect-square"
            />
            <span className="absolute top-2 left-2">{index === 0 && <Badge tone="gold">Cover</Badge>}</span>
            <div className="flex justify-between">
              <IconButton
                icon={ArrowLeft}
                label={`Move picture ${index + 1} earlier`}
                disabled={index === 0}
                onClick={() => move(index, index - 1)}
              />
              <IconButton
                icon={Trash2}
                look="quietDanger"
                label={`Remove picture ${index + 1}`}
                onClick={() => onChange(pictures.toSpliced(index, 1))}
              />
              <IconButton
                icon={ArrowRight}
                label={`Move picture ${index + 1} later`}
                disabled={index === pictures.length - 1}
                onClick={() => move(index, index + 1)}
              />
            </div>
          </li>
        ))}
      </ul>
      <FilePicker multiple label="Add pictures" error={error} onPick={add} />
    </fieldset>
  );
}
