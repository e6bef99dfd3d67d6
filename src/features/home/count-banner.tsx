import { useSite } from '@/data/store/site';
import { formatNumber } from '@/domain/core/checks';
import { verseSource } from '@/domain/quran/verses';
import { bannerPath } from '@/domain/settings/settings';
import { ButtonLink } from '@/ui/controls/button';
import { Logo } from '@/ui/media/logo';
import { Quote } from '@/ui/media/quote';
import { useCountUp } from './use-count-up';

export function CountBanner({ guest }: { guest: boolean }) {
  const count = useSite((site) => site.memberCount);
  const [shown, counter] = useCountUp(count);
  const banner = useSite((site) => bannerPath(site.settings));
  const verse = QUOTED_VERSES.kinship;
  return (
    <section
      aria-label="Our members"
      className="deep pattern grid grid-cols-1 items-center gap-6 overflow-hidden rounded-3xl px-5 py-8 text-center lg:grid-cols-[2fr_3fr] lg:gap-12 lg:p-12"
    >
      {/* Dimmed enough that the text keeps its contrast over a white picture. */}
      {banner && (
        <img
          src={banner}
          alt=""
          loading="lazy"
          className="absolute inset-0 -z-10 size-full object-cover opacity-40 brightness-50"
        />
      )}
      <div className="flex flex-col items-center">
        <Logo className="size-12" />
        <p ref={counter} aria-hidden="true" className="mt-3 text-6xl font-bold tracking-tight text-gold tabular-nums">
          {formatNumber(shown)}
        </p>
        <p className="mt-1 text-lg">
          <span className="sr-only">{formatNumber(count)} </span>
          {count === 1 && shown === 1 ? 'member has' : 'members have'} signed up
        </p>
        {guest && (
          <ButtonLink to="/signup" look="gold" className="mt-4">
            Sign up and be counted
          </ButtonLink>
        )}
      </div>
      <Quote
        onDeep
        arabic={verse.arabic}
        english={verse.translation}
        source={verseSource(verse)}
        className="border-on-deep/15 max-lg:border-t max-lg:pt-5"
      />
    </section>
  );
}
