import { useEffect, useState } from 'react';
import { classes } from '../classes';
import { Logo } from './logo';
import { useObjectUrl } from './use-object-url';

interface PictureProps {
  src: Blob | string | undefined;
  /** A small version that the phone may already have. It shows while `src` loads, and stays if that fails. */
  preview?: string | undefined;
  alt: string;
  /** Shows all of it, for posters, instead of filling the frame. */
  whole?: boolean;
  /** Must give the frame its size, so that nothing moves when the picture arrives. */
  className: string;
}

/** A missing or failed picture leaves the pattern and the logo, never a broken-image mark. */
export function Picture({ src, preview, alt, whole, className }: PictureProps) {
  const url = useObjectUrl(src);
  const [failed, setFailed] = useState<string[]>([]);
  useEffect(() => {
    if (failed.length === 0) return;
    const tryAgain = (): void => setFailed([]);
    addEventListener('online', tryAgain);
    return () => removeEventListener('online', tryAgain);
  }, [failed]);
  const layers = [...new Set([preview, url])].filter((layer): layer is string => !!layer && !failed.includes(layer));
  return (
    <div
      className={classes(
        'relative grid place-items-center overflow-hidden',
        layers.length ? 'bg-sunken' : 'deep pattern',
        className,
      )}
    >
      {layers.length === 0 && <Logo className="size-12 max-h-1/2 max-w-1/2 opacity-80" />}
      {layers.map((layer, index) => (
        <img
          key={layer}
          src={layer}
          alt={index === layers.length - 1 ? alt : ''}
          loading="lazy"
          draggable={false}
          // Only a failed picture has a `::before`. It covers the browser's mark in the first paint, which has no `onError`.
          className={classes(
            'absolute inset-0 size-full text-transparent before:absolute before:inset-0 before:bg-sunken',
            whole ? 'object-contain' : 'object-cover',
          )}
          onError={() => setFailed((before) => [...before, layer])}
        />
      ))}
    </div>
  );
}
