import { memo, type ReactNode } from 'react';
import { formatDay } from '@/domain/core/calendar';
import { formatNumber } from '@/domain/core/checks';
import { formatMoney } from '@/domain/core/money';
import type { WallAppeal } from '@/domain/wall/content';
import type { Slide } from '@/domain/wall/slides';
import { QrCode } from '@/ui/media/qr-code';
import { keepPauseMarks } from '@/ui/media/quote';

/** Shrinks the words until all are in the box. They are never clipped, whatever the screen's shape or the font. */
function fitWords(box: HTMLDivElement): () => void {
  const words = box.firstElementChild as HTMLElement;
  function fit(): void {
    for (let size = 100; size > 10; size *= 0.95) {
      words.style.fontSize = `${size}%`;
      if (words.offsetHeight <= box.clientHeight && words.scrollWidth <= box.clientWidth) return;
    }
  }
  fit();
  const observer = new ResizeObserver(fit);
  observer.observe(box);
  document.fonts.addEventListener('loadingdone', fit);
  return () => {
    observer.disconnect();
    document.fonts.removeEventListener('loadingdone', fit);
  };
}

function Appeal({ appeal: { name, raised, target, endsOn } }: { appeal: WallAppeal }) {
  return (
    <>
      <h3 dir="auto">{name}</h3>
      <p>
        <strong>{formatMoney(raised)}</strong> of {formatNumber(target)}
      </p>
      <progress aria-label="Raised" value={raised} max={target} />
      <p>Scan to give</p>
      <p>Until {formatDay(endsOn)}</p>
    </>
  );
}

function wordsOf(slide: Slide): ReactNode {
  switch (slide.kind) {
    case 'ayah':
      return (
        <blockquote>
          {slide.arabic && (
            <p lang="ar" dir="rtl">
              {keepPauseMarks(slide.arabic)}
            </p>
          )}
          {slide.english && <p>{slide.english}</p>}
        </blockquote>
      );
    case 'notice':
      return (
        <>
          {slide.title && <h3 dir="auto">{slide.title}</h3>}
          {slide.text && <p dir="auto">{slide.text}</p>}
        </>
      );
    case 'appeal':
      return <Appeal appeal={slide.appeal} />;
    case 'join':
      return (
        <>
          <h3>Scan to join</h3>
          <p>Prayer times, events and the Quran, even with no data</p>
          <p className="wall-address">{location.host}</p>
        </>
      );
  }
}

function Card({ slide }: { slide: Slide }) {
  const path = slide.kind === 'join' ? '/signup' : slide.kind === 'appeal' && `/give?fund=${slide.appeal.id}`;
  return (
    <section className="wall-slide" aria-label={slide.label}>
      <h2>
        {slide.label} <span>{slide.part}</span>
      </h2>
      <div key={JSON.stringify(slide)} className="wall-slide-body">
        <div ref={fitWords} className="wall-fit">
          <div>{wordsOf(slide)}</div>
        </div>
        {path && <QrCode text={location.origin + path} label={`QR code of ${location.origin}${path}`} />}
      </div>
      {slide.kind === 'ayah' && <p className="wall-source">{slide.source} · tanzil.net</p>}
    </section>
  );
}

/** The wall is drawn each second, and a QR code is too much work for that on an old phone. */
export const SlideCard = memo(Card, (before, now) => JSON.stringify(before) === JSON.stringify(now));
