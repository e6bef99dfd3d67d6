import { Trash2 } from 'lucide-react';
import { Button } from '../controls/button';
import { FilePicker } from '../controls/file-picker';
import { Picture } from '../media/picture';

interface PictureFieldProps<Picked> {
  /** The picture that the record has. */
  stored: Blob | string | undefined;
  value: NoInfer<Picked> | 'unchanged' | 'none';
  resize(file: File): Promise<Picked>;
  onChange(value: NoInfer<Picked> | 'none'): void;
}

export function PictureField<Picked extends { small: Blob }>({
  stored,
  value,
  resize,
  onChange,
}: PictureFieldProps<Picked>) {
  const shown = value === 'unchanged' ? stored : value === 'none' ? undefined : value.small;
  return (
    <>
      {shown && <Picture whole src={shown} alt="The chosen picture" className="aspect-[2/1] rounded-xl" />}
      <div className="flex flex-wrap items-start gap-2">
        <FilePicker label={shown ? 'Change picture' : 'Add a picture'} onPick={(file) => resize(file).then(onChange)} />
        {shown && (
          <Button look="quietDanger" icon={Trash2} aria-label="Remove picture" onClick={() => onChange('none')}>
            Remove
          </Button>
        )}
      </div>
    </>
  );
}
