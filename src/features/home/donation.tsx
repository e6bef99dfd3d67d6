import { Copy, HandHeart, Phone } from 'lucide-react';
import { useMember } from '@/data/session/session';
import { useSettings, useSetUp } from '@/data/store/site';
import { callLink, codeLink, formatPhone } from '@/domain/core/phone';
import { ON_CHARITY } from '@/domain/quran/hadith';
import { verseSource } from '@/domain/quran/verses';
import { Button, ButtonAnchor, ButtonLink } from '@/ui/controls/button';
import { dialsCodes } from '@/ui/device/browser';
import { copyText } from '@/ui/device/copy-text';
import { Section } from '@/ui/layout/section';
import { Quote } from '@/ui/media/quote';
import { HomeHadith } from './home-hadith';

const NETWORKS = [
  { name: 'MTN', code: '*165#' },
  { name: 'Airtel', code: '*185#' },
];

const COPIED_CODE = 'Code copied. Paste it into the keypad of the Phone app.';

/** The contact form is for members, so a visitor gets the public contacts. */
function Contacts() {
  const { contactPhone, contactEmail } = useSettings();
  if (useMember()) {
    return (
      <ButtonLink to="/contact" className="mt-4">
        Write to the committee
      </ButtonLink>
    );
  }
  if (!(contactPhone || contactEmail)) {
    return (
      <ButtonLink to="/signin" search={{ next: '/contact' }} className="mt-4">
        Sign in to write to the committee
      </ButtonLink>
    );
  }
  return (
    <div className="mt-4 grid grid-cols-1 gap-2">
      {contactPhone && <ButtonAnchor href={callLink(contactPhone)}>Call {formatPhone(contactPhone)}</ButtonAnchor>}
      {contactEmail && (
        <ButtonAnchor look="secondary" href={`mailto:${contactEmail}`} className="break-all">
          {contactEmail}
        </ButtonAnchor>
      )}
    </div>
  );
}

function HowToGive() {
  const { donationNumber, donationPayee } = useSettings();
  // The book's accounts may have other numbers than this one, and a member should see only those.
  if (useSetUp().includes('giving')) {
    return (
      <>
        <p className="mt-1">Pay your dues, give zakat or sadaqah, and see what our funds hold.</p>
        <ButtonLink to="/give" className="mt-4">
          Give
        </ButtonLink>
      </>
    );
  }
  if (!donationNumber) {
    return (
      <>
        <p className="mt-1">Your gift keeps our classes and events going. Ask the committee how to give.</p>
        <Contacts />
      </>
    );
  }
  return (
    <>
      <p className="mt-1">Call us, or send by mobile money to:</p>
      <p className="mt-3 text-3xl font-bold tracking-tight tabular-nums select-all">{formatPhone(donationNumber)}</p>
      <p>
        In the name of <bdi className="font-semibold">{donationPayee}</bdi>
      </p>
      <div className="mt-4 grid grid-cols-2 gap-2">
        <Button icon={Copy} aria-label="Copy number" onClick={() => copyText(donationNumber, 'Number copied')}>
          Copy
        </Button>
        <ButtonAnchor look="secondary" icon={Phone} href={callLink(donationNumber)}>
          Call
        </ButtonAnchor>
        {NETWORKS.map(({ name, code }) =>
          dialsCodes(navigator.userAgent) ? (
            <ButtonAnchor key={name} look="secondary" href={codeLink(code)} className="px-2!">
              {name} {code}
            </ButtonAnchor>
          ) : (
            <Button key={name} look="secondary" className="px-2!" onClick={() => copyText(code, COPIED_CODE)}>
              {name} {code}
            </Button>
          ),
        )}
      </div>
      <p className="mt-3 text-sm text-muted">Check that your phone shows this name before you enter your PIN.</p>
    </>
  );
}

export function Donation() {
  const verse = QUOTED_VERSES.charity;
  return (
    <Section title="Support the association">
      <div className="card grid grid-cols-1 overflow-hidden lg:grid-cols-[3fr_2fr]">
        <div className="p-5 sm:p-8">
          <Quote arabic={verse.arabic} english={verse.translation} source={verseSource(verse)} />
          <HomeHadith hadith={ON_CHARITY} className="mt-5 border-t border-line pt-4" />
        </div>
        <div className="flex flex-col justify-center bg-gilt-tint p-5 sm:p-8">
          <h3 className="flex items-center gap-2 text-lg font-bold">
            <HandHeart className="size-6 text-gilt" />
            Give sadaqah
          </h3>
          <HowToGive />
        </div>
      </div>
    </Section>
  );
}
