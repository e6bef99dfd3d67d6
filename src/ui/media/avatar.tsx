import { classes } from '../classes';
import { useObjectUrl } from './use-object-url';

function initials(name: string): string {
  return name
    .split(' ', 2)
    .map((word) => Array.from(word)[0] ?? '')
    .join('')
    .toUpperCase();
}

export function Avatar({ name, photo, className }: { name: string; photo: Blob | undefined; className: string }) {
  const url = useObjectUrl(photo);
  const shape = classes('shrink-0 rounded-full', className);
  if (url) return <img src={url} alt="Your profile" className={`${shape} object-cover`} />;
  return (
    <span aria-hidden="true" className={`${shape} grid place-items-center bg-gilt-tint font-bold text-gilt`}>
      {initials(name)}
    </span>
  );
}
