import { useRef, useState } from 'react';
import { picturePath } from '@/domain/core/pictures';
import { productPictures } from '@/domain/shop/pictures';
import { Picture } from '@/ui/media/picture';
import type { Product } from './product-card';

/** Swipes, or goes by its thumbnails. Only the picture in view is fetched at full size. */
export function ProductGallery({ product }: { product: Product }) {
  const pictures = productPictures(product);
  const strip = useRef<HTMLDivElement>(null);
  const [current, setCurrent] = useState(0);
  return (
    <div className="min-w-0">
      <section
        ref={strip}
        aria-label="Pictures"
        tabIndex={pictures.length > 1 ? 0 : undefined}
        onScroll={({ currentTarget }) => setCurrent(Math.round(currentTarget.scrollLeft / currentTarget.clientWidth))}
        className="flex snap-x snap-mandatory overflow-x-auto rounded-2xl [scrollbar-width:none]"
      >
        {pictures.map((picture, index) => (
          <Picture
            key={picture.image}
            whole
            src={picturePath('products', picture, index === current ? 'full' : 'small')}
            preview={picturePath('products', picture, 'small')}
            alt={`${product.name}, picture ${index + 1} of ${pictures.length}`}
            className="aspect-[4/3] w-full shrink-0 snap-center"
          />
        ))}
      </section>
      {pictures.length > 1 && (
        <div className="mt-2 flex flex-wrap gap-2">
          {pictures.map((picture, index) => (
            <button
              key={picture.image}
              type="button"
              aria-label={`Show picture ${index + 1}`}
              aria-current={index === current}
              onClick={() => strip.current?.scrollTo({ left: index * strip.current.clientWidth })}
              className="rounded-xl border-2 border-transparent p-0.5 aria-[current=true]:border-primary"
            >
              <Picture src={picturePath('products', picture, 'small')} alt="" className="size-12 rounded-lg" />
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
